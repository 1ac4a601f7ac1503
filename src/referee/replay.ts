import { z } from 'zod';
import { fileError, InputError, tooNewError } from '../core/errors.ts';
import { statsSchema } from '../core/game.ts';
import { sha256Hex } from '../core/hash.ts';
import { checkJson, parseJson } from '../core/json.ts';
import { parseSeed } from '../core/seeds.ts';
import type { SourceFile } from '../core/text.ts';
import { FORFEIT_STATUSES } from './forfeit.ts';
import type { Match, Verdict } from './match.ts';
import { type PackedSetup, packSetup, unpackSetup } from './setup.ts';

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
  /** In a saved game, by seat: the BOT that sits there, or null for a person. */
  readonly bots?: readonly (string | null)[];
  /** Shows damage and careless edits. It is no signature: anyone can work it out. */
  readonly checksum?: string;
}

const count = z.int().min(0);

const verdictSchema = z.object({
  ending: z.string(),
  scores: z.array(z.number()),
  stats: z.array(statsSchema),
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
  map: z.array(z.string()).optional(),
  seats: z.array(z.string()),
  actions: z.array(z.unknown()),
  outcome: verdictSchema.nullable(),
  logs: z.array(z.object({ turn: count, seat: count, text: z.string() })).optional(),
  bots: z.array(z.string().nullable()).optional(),
  checksum: z.string().optional(),
});

export function recordReplay(
  match: Match,
  seats: readonly string[],
  extras: Pick<Replay, 'logs' | 'bots'> = {},
): Replay {
  const replay: Replay = {
    format: REPLAY_FORMAT,
    ...packSetup(match.setup),
    seed: String(match.seed),
    seats,
    actions: [...match.actions],
    outcome: match.outcome,
    ...extras,
  };
  return { ...replay, checksum: checksumOf(replay) };
}

export function checksumOf({
  game,
  rulesVersion,
  options,
  seed,
  map,
  seats,
  actions,
  outcome,
}: Replay): string {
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

/** Checks the file's shape, game, options, map and seed. `verifyReplay` checks the play. */
export function parseReplay(file: SourceFile): Replay {
  const json = parseJson(file);
  const format = z.object({ format: z.number() }).safeParse(json).data?.format;
  if (format === undefined) throw fileError(file.name, 'not a Karst replay: it has no "format" number');
  if (format > REPLAY_FORMAT) throw tooNewError(file.name, 'replay format', format, REPLAY_FORMAT);
  const replay = checkJson(file, json, replaySchema);
  try {
    const seed = parseSeed(replay.seed);
    const { game, options, map } = unpackSetup(replay);
    game.start(options, seed, map?.value);
    const seats = game.seats.length;
    if (replay.seats.length !== seats || (replay.bots ?? replay.seats).length !== seats) {
      throw new InputError(`a game of ${game.id} has ${seats} in "seats"`);
    }
    if ((replay.outcome?.forfeit?.seat ?? 0) >= seats)
      throw new InputError('the forfeit is by no seat of the game');
  } catch (error) {
    throw error instanceof InputError ? fileError(file.name, error.message) : error;
  }
  return replay;
}
