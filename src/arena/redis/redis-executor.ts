import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { messageOf } from '../../core/errors.ts';
import { sha256Hex } from '../../core/hash.ts';
import { VERSION } from '../../core/version.ts';
import { BUILT_IN_HASH } from '../../course/tournament/entrants.ts';
import type { Fixture, Schedule } from '../../course/tournament/schedule.ts';
import { bundlePath } from '../../programs/bundle.ts';
import type { RecordedGame } from '../contest/job.ts';
import { type Notify, onceEach } from './connection.ts';
import { answerSchema, KEYS, type Notice, type Order, PREFIX } from './wire.ts';

/** Games on the queue at once: enough for hundreds of workers, and little to send again. */
const WINDOW = 1000;
const ANSWERS_AT_ONCE = 100;
const POLL_MS = 100;
const RENEW_MS = 2000;
/** What a dead coordinator posted is gone after this long. */
const LIFE_MS = 60_000;
const PATIENCE_MS = 5000;

/**
 * Has the workers play a schedule. Redis is trusted to keep nothing: all that is still open is posted again
 * and again under ids that make that harmless, and an answer counts only if its game is still open.
 */
export class Dispatcher {
  private readonly queue: Queue<Order, RecordedGame>;
  private readonly open = new Map<string, { readonly fixture: Fixture; readonly order: Order }>();
  private readonly hashes: readonly string[];
  private readonly notify: Notify;
  private renewedAt = Number.NEGATIVE_INFINITY;
  private answeredAt = performance.now();

  constructor(
    private readonly redis: Redis,
    private readonly schedule: Schedule,
    notify: Notify,
  ) {
    this.notify = onceEach(notify);
    this.queue = new Queue(schedule.id, { connection: redis, prefix: PREFIX });
    // The connection reports its own breaks.
    this.queue.on('error', () => {});
    const hashes = [...schedule.entrants.values()].map(({ hash }) => hash);
    this.hashes = [...new Set(hashes)].filter((hash) => hash !== BUILT_IN_HASH);
  }

  async run(): Promise<void> {
    // What an earlier run left waiting may be for submissions that have since changed.
    await this.attempt(() => this.queue.drain());
    for (let fresh = this.openMore(); this.open.size > 0; fresh = this.openMore()) {
      const ended = await this.attempt(async () => {
        if (performance.now() - this.renewedAt > RENEW_MS) await this.renew();
        else await this.post(fresh);
        return this.queue.getJobs(['completed', 'failed'], 0, ANSWERS_AT_ONCE - 1, true);
      });
      // A job that vanished between two of the library's reads leaves a hole.
      const jobs = (ended ?? []).filter(Boolean);
      for (const job of jobs) this.accept(job);
      await this.attempt(() => Promise.all(jobs.map((job) => this.queue.remove(job.id!))));
      if (jobs.length < ANSWERS_AT_ONCE) await sleep(POLL_MS);
    }
    // The tournament is over whether or not Redis is there to be tidied.
    await Promise.race([this.attempt(() => this.tidy()), sleep(PATIENCE_MS, undefined, { ref: false })]);
  }

  private openMore(): string[] {
    const { fixtures, entrants, terms } = this.schedule;
    const ids: string[] = [];
    while (this.open.size < WINDOW) {
      const { value: fixture, done } = fixtures.next();
      if (done) break;
      const seats = fixture.names.map((name) => {
        const { hash, entry } = entrants.get(name)!;
        return { name, hash, entry };
      });
      // By content, so that an answer left from before a submission changed is not taken for the new one's.
      const id = `game-${sha256Hex(JSON.stringify([fixture.round, seats])).slice(0, 32)}`;
      this.open.set(id, { fixture, order: { seed: terms.seeds[fixture.round]!, seats } });
      ids.push(id);
    }
    return ids;
  }

  private async post(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.queue.addBulk(
      ids.map((jobId) => ({ name: 'game', data: this.open.get(jobId)!.order, opts: { jobId } })),
    );
  }

  private async renew(): Promise<void> {
    const { redis, hashes } = this;
    const { id, terms } = this.schedule;
    const areThere = await Promise.all(hashes.map((hash) => redis.pexpire(KEYS.bundle(hash), LIFE_MS)));
    for (const hash of hashes.filter((_, index) => !areThere[index])) {
      await redis.set(KEYS.bundle(hash), readFileSync(bundlePath(hash)), 'PX', 10 * LIFE_MS);
    }
    const { setup, salt, timeLimitMs, memoryLimitMb, sandbox } = terms;
    const notice: Notice = { karst: VERSION, setup, salt, timeLimitMs, memoryLimitMb, sandbox };
    await redis.set(KEYS.notice(id), JSON.stringify(notice), 'PX', LIFE_MS);
    await redis.sadd(KEYS.tournaments, id);
    await this.post([...this.open.keys()]);
    this.renewedAt = performance.now();
    if (this.renewedAt - this.answeredAt > PATIENCE_MS && (await this.queue.getActiveCount()) === 0) {
      this.notify('No worker is playing. Start karst worker --redis URL on each machine that should.');
    }
  }

  /** A game that is not accepted stays open, so it is posted again. */
  private accept({ id = '', returnvalue, failedReason }: Job<Order, RecordedGame>): void {
    const game = this.open.get(id);
    if (!game) return;
    const result = answerSchema.safeParse(returnvalue).data?.result;
    if (result?.seed !== game.order.seed || result.seats.length !== game.order.seats.length) {
      this.notify(`A worker gave a game back: ${failedReason ?? 'its answer makes no sense'}`);
      return;
    }
    this.schedule.record(game.fixture, returnvalue);
    this.open.delete(id);
    this.answeredAt = performance.now();
  }

  private async tidy(): Promise<void> {
    const { id } = this.schedule;
    await this.redis.del(KEYS.notice(id), ...this.hashes.map(KEYS.bundle));
    await this.redis.srem(KEYS.tournaments, id);
    await this.queue.obliterate({ force: true });
  }

  /** Redis refuses commands while it loads or is out of memory. The next round tries again. */
  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      this.notify(`Trying again after a fault on the queue: ${messageOf(error)}`);
      return undefined;
    }
  }
}
