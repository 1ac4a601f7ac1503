import { appendFileSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { fileError, messageOf, tooNewError } from '../../core/errors.ts';
import { checkJson, parseJson } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { readSourceFile, writeFileAtomically } from '../../system/files.ts';
import { notify } from '../../system/notify.ts';

const FORMAT = 1;
/** As `drawUrlSecret` makes them. Nothing else that a client sends becomes part of a path. */
const ID = /^[\w-]{22}$/;
const EXTENSION = '.jsonl';

const holderSchema = z.object({
  name: z.string(),
  token: z.string(),
  wantsAgain: z.boolean(),
  /** From the rounds before this one. */
  points: z.number(),
});

const headSchema = z.object({
  setup: z.object({ game: z.string(), rulesVersion: z.int(), options: z.record(z.string(), z.unknown()) }),
  invitation: z.string(),
  holders: z.array(holderSchema.nullable()).length(2),
  round: z.int().min(0),
  seed: z.string(),
  firstLeg: z.array(z.number()).length(2).readonly().optional(),
  resigned: z.int().min(0).max(1).optional(),
});

export type Holder = z.infer<typeof holderSchema>;

/** All that a room must remember. */
export interface RoomRecord extends z.infer<typeof headSchema> {
  readonly actions: readonly unknown[];
}

/** A file for each room: a line with all but the moves, and then a line a move, so that a move costs one small write. */
export class RoomStore {
  /** The rooms whose files lack something, as a write failed. */
  private readonly behind = new Set<string>();
  private hasComplained = false;

  constructor(private readonly folder: string) {}

  /** Undefined if there is no such room. Throws an InputError for a file that is damaged or too new. */
  read(id: string): RoomRecord | undefined {
    if (!ID.test(id) || !existsSync(this.pathOf(id))) return undefined;
    const { name, text } = readSourceFile(this.pathOf(id), LIMITS.replayBytes, 'a room');
    // A last line without its end was cut off as the server went down. Its player sends that move again.
    const lines = text
      .split('\n')
      .slice(0, -1)
      .filter((line) => line.trim() !== '');
    const [head, ...actions] = lines.map((line) => parseJson({ name, text: line }));
    const format = z.object({ format: z.number() }).safeParse(head).data?.format;
    if (format === undefined) throw fileError(name, 'not the file of a room');
    if (format > FORMAT) throw tooNewError(name, 'room format', format, FORMAT);
    if (!text.endsWith('\n')) this.behind.add(id);
    return { ...checkJson({ name, text: lines[0]! }, head, headSchema), actions };
  }

  write(id: string, { actions, ...head }: RoomRecord): void {
    const text = [{ format: FORMAT, ...head }, ...actions]
      .map((line) => `${JSON.stringify(line)}\n`)
      .join('');
    this.behind.delete(id);
    // It holds the seed and the seats' tokens.
    this.attempt(id, () => writeFileAtomically(this.pathOf(id), text, 0o600));
  }

  /** Writes the last of the record's actions. */
  append(id: string, record: RoomRecord): void {
    if (this.behind.has(id) || !existsSync(this.pathOf(id))) this.write(id, record);
    else
      this.attempt(id, () => appendFileSync(this.pathOf(id), `${JSON.stringify(record.actions.at(-1))}\n`));
  }

  remove(id: string): void {
    this.attempt(id, () => rmSync(this.pathOf(id), { force: true }));
    this.behind.delete(id);
  }

  /** Removes the rooms that nobody has come back to. */
  removeOlderThan(ms: number): void {
    this.attempt('', () => {
      for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
        const changedAt = statSync(join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
        if (name.endsWith(EXTENSION) && Date.now() - changedAt > ms)
          this.remove(name.slice(0, -EXTENSION.length));
      }
    });
  }

  /** A disk that fails must not stop the games. */
  private attempt(id: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.behind.add(id);
      if (!this.hasComplained) notify(`karst: online games may not outlast this server: ${messageOf(error)}`);
      this.hasComplained = true;
    }
  }

  private pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }
}
