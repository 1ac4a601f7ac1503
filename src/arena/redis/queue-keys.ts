// How long a tournament's keys last on Redis. Its jobs hold seeds, and its queue's events hold whole replays.

import { QueueKeys } from 'bullmq';
import type { Redis } from 'ioredis';
import { KEYS, PREFIX } from './wire.ts';

/** A coordinator that is silent for this long is taken for dead, and workers clear its queue. */
export const NOTICE_LIFE_MS = 60_000;
/** Where no worker is left to clear it, the queue expires: its lists first, so that none names a missing job. */
const LIST_LIFE_MS = 90_000;
const JOB_LIFE_MS = 120_000;
/** The list of tournaments has no secret, and leads a later worker to whatever is left. */
const LISTING_LIFE_MS = 24 * 60 * 60_000;

/** In one step, so that a coordinator that starts again never finds half a queue. */
const CLEAR = `
  if redis.call('EXISTS', KEYS[1]) == 1 then return end
  for index = 3, #KEYS do redis.call('DEL', KEYS[index]) end
  redis.call('SREM', KEYS[2], ARGV[1])`;

const NAMES = new QueueKeys(PREFIX);

export async function postNotice(redis: Redis, id: string, notice: string): Promise<void> {
  // Together, as a worker takes a listed tournament without a notice for ended.
  const replies = await redis
    .multi()
    .set(KEYS.notice(id), notice, 'PX', NOTICE_LIFE_MS)
    .sadd(KEYS.tournaments, id)
    .pexpire(KEYS.tournaments, LISTING_LIFE_MS)
    .exec();
  for (const [error] of replies ?? []) if (error) throw error;
}

/** BullMQ gives a queue and its jobs no end of their own. */
export async function renewQueue(redis: Redis, id: string, jobIds: readonly string[]): Promise<void> {
  // Workers time their search for stalled jobs by that key's expiry.
  const { 'stalled-check': _, ...lists } = NAMES.getKeys(id);
  const renewals = redis.pipeline();
  for (const key of Object.values(lists)) renewals.pexpire(key, LIST_LIFE_MS);
  for (const jobId of jobIds) renewals.pexpire(NAMES.toKey(id, jobId), JOB_LIFE_MS);
  await renewals.exec();
}

/** Removes every key of a tournament's queue, unless its notice is there. */
export async function clearEndedQueue(redis: Redis, id: string): Promise<void> {
  if (await redis.exists(KEYS.notice(id))) return;
  const start = NAMES.toKey(id, '');
  // The lists go by name too, since a worker may make one during the scan.
  const keys = Object.values(NAMES.getKeys(id));
  for await (const found of redis.scanStream({ match: `${start}*`, count: 1000 })) {
    keys.push(...(found as string[]).filter((key) => key.startsWith(start)));
  }
  await redis.eval(CLEAR, keys.length + 2, [KEYS.notice(id), KEYS.tournaments, ...keys, id]);
}
