import { z } from 'zod';
import { fileError, tooNewError } from '../core/errors.ts';
import { statsSchema } from '../core/game.ts';
import { sha256Hex } from '../core/hash.ts';
import { checkJson, parseJson } from '../core/json.ts';
import { upToFirstFault, upToFirstFaultyKey } from '../core/long-lists.ts';
import type { Params } from '../core/params.ts';
import { LOST_LETTER, type SourceFile } from '../core/text.ts';
import { FORFEIT_STATUSES } from './forfeit.ts';
import type { Match, Verdict } from './match.ts';
import { type PackedSetup, packSetup } from './setup.ts';

const REPLAY_FORMAT = 1;

export interface LogEntry {
  /** Counted from 1, over all seats. */
  readonly turn: number;
  readonly seat: number;
  readonly text: string;
}

/** A whole game, or a saved one. */
export interface Replay extends PackedSetup {
  readonly format: number;
  readonly seed: string;
  /** The players' names. */
  readonly seats: readonly string[];
  readonly actions: readonly unknown[];
  /** Null in a saved game. */
  readonly outcome: Verdict | null;
  readonly logs?: readonly LogEntry[];
  /** By seat, where any bot had some. */
  readonly params?: readonly Params[];
  /** In a saved game, by seat: the BOT that sits there, or null for a person. */
  readonly bots?: readonly (string | null)[];
  /** In a saved game: what the person who is to act has drafted, as their screen gave it. */
  readonly unsent?: unknown;
  /** In the second game of a match between people: the first one's scores, by the seats as they were then. */
  readonly firstLeg?: readonly number[];
  /** Shows damage and careless edits. It is no signature: anyone can work it out. */
  readonly checksum?: string;
}

const count = z.int().min(0);
const longList = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  upToFirstFault(z.array(item));

const verdictSchema = z.object({
  ending: z.string(),
  scores: longList(z.number()),
  stats: longList(upToFirstFaultyKey(statsSchema)),
  forfeit: z
    .object({
      seat: count,
      status: z.enum(FORFEIT_STATUSES),
      error: z.string(),
      turn: count,
      sent: z.string().optional(),
    })
    .optional(),
});

const replaySchema: z.ZodType<Replay> = z.object({
  format: z.int().min(1),
  game: z.string(),
  rulesVersion: z.int(),
  options: z.record(z.string(), z.unknown()),
  seed: z.string(),
  map: longList(z.string()).optional(),
  seats: longList(z.string()),
  actions: z.array(z.unknown()),
  outcome: verdictSchema.nullable(),
  logs: longList(z.object({ turn: count, seat: count, text: z.string() })).optional(),
  params: longList(upToFirstFaultyKey(statsSchema))
    .optional()
    // The first release passed over a key of this name.
    .catch(undefined),
  bots: longList(z.string().nullable()).optional(),
  unsent: z.unknown().optional(),
  firstLeg: z.tuple([z.number(), z.number()]).optional().catch(undefined),
  checksum: z.string().optional(),
});

export function recordReplay(
  match: Match,
  seats: readonly string[],
  extras: Pick<Replay, 'logs' | 'bots' | 'params' | 'unsent' | 'firstLeg'> = {},
): Replay {
  const replay: Replay = {
    format: REPLAY_FORMAT,
    ...packSetup(match.setup),
    seed: String(match.seed),
    seats,
    actions: match.state.actionsForReplay?.() ?? [...match.actions],
    outcome: match.outcome,
    ...extras,
  };
  return { ...replay, checksum: checksumOf(replay) };
}

/** How a replay differs from one whose actions gave `outcome`, or null if it does not. */
export function differenceFrom(replay: Replay, outcome: Verdict | null): string | null {
  if (canonicalJson(outcome) === canonicalJson(replay.outcome)) {
    // A name that lost a letter in a Windows code page was not edited, and the game is the same.
    const isUnchecked = replay.checksum === undefined || replay.seats.join().includes(LOST_LETTER);
    return isUnchecked || replay.checksum === checksumOf(replay)
      ? null
      : 'it was changed after it was written (the checksum differs)';
  }
  const [recorded, played] = [replay.outcome, outcome].map((one) =>
    one ? `${one.ending} with score ${one.scores.join(' to ')}` : 'an unfinished game',
  );
  return recorded === played
    ? 'the figures in its outcome are not those that the actions give'
    : `it records ${recorded}, but the actions give ${played}`;
}

/** Whether `later` is the same game as `earlier`, at least as far on. Keeping it in that one's place loses nothing. */
export function continues(later: Replay, earlier: Replay): boolean {
  const { actions, outcome } = later;
  const cut = { actions: actions.slice(0, earlier.actions.length), outcome: earlier.outcome && outcome };
  return checksumOf({ ...later, ...cut }) === checksumOf(earlier);
}

function checksumOf({ game, rulesVersion, options, seed, map, seats, actions, outcome }: Replay): string {
  return sha256Hex(canonicalJson([game, rulesVersion, options, seed, map, seats, actions, outcome])).slice(
    0,
    16,
  );
}

/** JSON with sorted keys, so that a file still matches after a tool has reformatted it. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'object' && item !== null && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

/** A key or an action on each line, which reads and diffs well. */
export function printReplay(replay: Replay): string {
  const lines = Object.entries(replay).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const isLong = (key === 'actions' || key === 'logs') && Array.isArray(value) && value.length > 0;
    const text = isLong
      ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]`
      : JSON.stringify(value);
    return [`"${key}": ${text}`];
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Checks the file's shape. A Timeline checks it against its game. */
export function parseReplay(file: SourceFile): Replay {
  const json = parseJson(file);
  const format = z.object({ format: z.number() }).safeParse(json).data?.format;
  if (format === undefined) throw fileError(file.name, 'not a Karst replay: it has no "format" number');
  if (format > REPLAY_FORMAT) throw tooNewError(file.name, 'replay format', format, REPLAY_FORMAT);
  return checkJson(file, json, replaySchema);
}
