import { z } from 'zod';
import { FORFEIT_STATUSES } from '../../referee/forfeit.ts';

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
});

export type Notice = z.infer<typeof noticeSchema>;

/** One game. Its submissions go by hash, and a worker fetches each once. */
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

/** As much of an answer as the store relies on. */
export const answerSchema = z.object({
  result: z.object({
    seed: z.string(),
    turns: z.int(),
    ending: z.string(),
    seats: z.array(
      z.object({ bot: z.string(), status: z.enum(['ok', ...FORFEIT_STATUSES]), score: z.number() }),
    ),
  }),
  replay: z.string(),
  wasRetried: z.boolean(),
});
