import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Game } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import { decodeText } from '../../core/text.ts';
import { VERSION } from '../../core/version.ts';
import { BUILT_IN_HASH } from '../../programs/stored-bot.ts';
import { FORFEIT_STATUSES } from '../../referee/forfeit.ts';
import { printReplay } from '../../referee/replay.ts';
import type { GameResult } from '../../referee/results.ts';
import { scoredOf } from '../../referee/scoreboard.ts';
import type { Job, Played } from '../executor.ts';

/** BullMQ keeps each tournament's queue under `PREFIX:ID:`. */
export const PREFIX = 'karst';

export const KEYS = {
  /** The ids of the tournaments that may have a notice. */
  tournaments: `${PREFIX}:tournaments`,
  notice: (id: string) => `${PREFIX}:notice:${id}`,
  bundle: (hash: string) => `${PREFIX}:bundle:${hash}`,
} as const;

/** The part of a notice that every version of Karst must be able to read, to know whether it may play. */
export const versionsSchema = z.object({
  karst: z.string(),
  setup: z.object({ game: z.string(), rulesVersion: z.int() }),
});

/** What a running coordinator tells the workers. */
export const noticeSchema = versionsSchema.extend({
  setup: versionsSchema.shape.setup.extend({
    options: z.record(z.string(), z.unknown()),
    map: z.array(z.string()).readonly().optional(),
  }),
  salt: z.string(),
  timeLimitMs: z.number().nullable(),
  memoryLimitMb: z.number().nullable(),
  sandbox: z.boolean(),
  /** For a game of one's own: the hash of its files. */
  gameHash: z.string().optional(),
  /** A course's checks of hand-ins, which bring the bots' logs back and wait behind no tournament. */
  isCheck: z.boolean().optional(),
});

export type Notice = z.infer<typeof noticeSchema>;

/** What sets a Job apart from the others of its queue. Its submissions go by hash, and a worker fetches each once. */
export const orderSchema = z.object({
  seed: z.string(),
  seats: z.array(
    z.object({
      name: z.string(),
      hash: z.string().regex(/^([0-9a-f]{64}|built-in)$/),
      entry: z.string().regex(/^(?!\.\.$)[^/\\]*$/),
    }),
  ),
});

export type Order = z.infer<typeof orderSchema>;

/** As much of an answer as is relied on. */
const seatSchema = z.object({
  bot: z.string(),
  status: z.enum(['ok', ...FORFEIT_STATUSES]),
  score: z.number(),
});
const answerSchema = z.object({
  result: z.object({ seed: z.string(), turns: z.int(), ending: z.string(), seats: z.array(seatSchema) }),
  /** The replay file, gzipped, in base 64. */
  replay: z.string(),
});

/** How a worker's reason for giving a game back begins, where the game's own code is at fault. */
export const GAME_FAULT = 'the game is at fault: ';

export function noticeOf({ setup, settings, wants }: Job, game: Game): Notice {
  const { salt = '', timeLimitMs = null, memoryLimitMb = null, sandbox = false } = settings;
  const conditions = { salt, timeLimitMs, memoryLimitMb, sandbox };
  return { karst: VERSION, setup, ...conditions, gameHash: game.source?.hash, isCheck: wants.logs };
}

/** What a queue's jobs share. How a worker holds its bots in comes from its `own` settings. */
export function jobsOfNotice(notice: Notice, own: RunSettings): Omit<Job, 'seed' | 'bots'> {
  const limits = {
    timeLimitMs: notice.timeLimitMs ?? undefined,
    memoryLimitMb: notice.memoryLimitMb ?? undefined,
  };
  const settings = { ...own, ...limits, salt: notice.salt };
  return { setup: notice.setup, settings, wants: { replay: true, logs: notice.isCheck }, counts: true };
}

export function orderOf({ seed, bots }: Job): Order {
  const seats = bots.map((bot) =>
    bot.kind === 'process' ? bot.stored! : { name: bot.name, hash: BUILT_IN_HASH, entry: '' },
  );
  return { seed: String(seed), seats };
}

/** A coordinator of the first release demands `wasRetried`. */
export function printAnswer({ result, replay }: Played): object {
  return { result, replay: gzipSync(printReplay(replay!)).toString('base64'), wasRetried: false };
}

/** Undefined for what is no answer to this order. */
export function parseAnswer(value: unknown, order: Order): Played | undefined {
  try {
    const { replay } = answerSchema.parse(value);
    // The schema drops the keys that it does not check.
    const { result } = value as { result: GameResult };
    if (result.seed !== order.seed || result.seats.length !== order.seats.length) return undefined;
    const opened = JSON.parse(decodeText(gunzipSync(Buffer.from(replay, 'base64'))));
    return { ...scoredOf(result), result, replay: opened };
  } catch {
    return undefined;
  }
}
