import { setTimeout as sleep } from 'node:timers/promises';
import { type Job as Posted, Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { GameError, MachineError, messageOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { sha256Hex } from '../../core/hash.ts';
import { BUILT_IN_HASH } from '../../programs/stored-bot.ts';
import { submissionBundle } from '../../programs/submission-store.ts';
import type { Executor, Job, Played } from '../executor.ts';
import { type Notify, onceEach } from './connection.ts';
import { clearEndedQueue, NOTICE_LIFE_MS, postNotice, renewQueue } from './queue-keys.ts';
import { GAME_FAULT, KEYS, noticeOf, type Order, orderOf, PREFIX, parseAnswer } from './wire.ts';

/** Games on the queue at once: enough for hundreds of workers, and little to send again. */
const WINDOW = 1000;
const ANSWERS_AT_ONCE = 100;
const POLL_MS = 100;
const RENEW_MS = 2000;
const PATIENCE_MS = 5000;
/** Someone who has pressed Ctrl-C waits at most this long for Redis. */
const CLEARING_MS = 2500;

interface OpenGame {
  readonly order: Order;
  /** More than one where a seed is listed twice. */
  readonly waiting: { resolve(played: Played): void; reject(error: Error): void }[];
}

/**
 * Has `karst worker` play jobs that count, which must share their setup and settings. Redis is trusted to keep
 * nothing: all that is still open is posted again and again under ids that make that harmless, and an answer
 * is taken only if its game is still open.
 */
export class RedisExecutor implements Executor {
  readonly capacity = WINDOW;
  private readonly queue: Queue<Order>;
  private readonly open = new Map<string, OpenGame>();
  private readonly hashes = new Set<string>();
  private readonly notify: Notify;
  private unposted: string[] = [];
  private first: Job | undefined;
  private running: Promise<void> | undefined;
  private closing: Promise<void> | undefined;
  private isClosed = false;
  private renewedAt = Number.NEGATIVE_INFINITY;
  private answeredAt = performance.now();

  /** `id` names the queue. */
  constructor(
    private readonly redis: Redis,
    private readonly id: string,
    private readonly game: Game,
    notify: Notify,
  ) {
    this.notify = onceEach(notify);
    // So it writes nothing before the notice, by which workers find what a dead coordinator left.
    this.queue = new Queue(id, { connection: redis, prefix: PREFIX, skipMetasUpdate: true });
    // The connection reports its own breaks.
    this.queue.on('error', () => {});
  }

  play(job: Job): Promise<Played> {
    if (!this.first) {
      this.first = job;
      this.running = this.run();
    }
    if (job.setup !== this.first.setup || job.settings !== this.first.settings) {
      throw new Error('the jobs of one queue must share their setup and settings');
    }
    const order = orderOf(job);
    // By content, so that an answer left from before a submission or the game changed is not taken.
    const id = `game-${sha256Hex(JSON.stringify([order, this.game.source?.hash])).slice(0, 32)}`;
    for (const { hash } of order.seats) {
      if (hash === BUILT_IN_HASH || this.hashes.has(hash)) continue;
      this.hashes.add(hash);
      this.renewedAt = Number.NEGATIVE_INFINITY;
    }
    if (this.open.size === 0) this.answeredAt = performance.now();
    this.unposted.push(id);
    const game = this.open.get(id) ?? { order, waiting: [] };
    this.open.set(id, game);
    return new Promise((resolve, reject) => game.waiting.push({ resolve, reject }));
  }

  /** Takes the tournament off Redis, if that answers soon. Games that are still open never end. */
  close(): Promise<void> {
    this.isClosed = true;
    this.closing ??= this.leave();
    return this.closing;
  }

  private async leave(): Promise<void> {
    const clear = async (): Promise<boolean> => {
      await this.running;
      await this.redis.del(KEYS.notice(this.id), ...[...this.hashes].map(KEYS.bundle));
      await clearEndedQueue(this.redis, this.id);
      return true;
    };
    if (await Promise.race([this.attempt(clear), sleep(CLEARING_MS, false, { ref: false })])) return;
    this.notify('Could not clear Redis. The seeds and the salt that it holds expire within two minutes.');
  }

  private async run(): Promise<void> {
    if (this.isClosed) return;
    // What an earlier run left waiting may be for submissions that have since changed.
    await this.attempt(() => this.queue.drain());
    while (!this.isClosed) {
      const ended = await this.attempt(async () => {
        const fresh = this.unposted.splice(0);
        if (performance.now() - this.renewedAt > RENEW_MS) await this.renew();
        else await this.post(fresh);
        return this.queue.getJobs(['completed', 'failed'], 0, ANSWERS_AT_ONCE - 1, true);
      });
      // A job that vanished between two of the library's reads leaves a hole.
      const answers = (ended ?? []).filter(Boolean);
      for (const answer of answers) this.accept(answer);
      await this.attempt(() => Promise.all(answers.map((answer) => this.queue.remove(answer.id!))));
      await sleep(answers.length < ANSWERS_AT_ONCE ? POLL_MS : 0);
    }
  }

  /** `others` are on the queue already, and only have their life renewed. */
  private async post(ids: readonly string[], others: readonly string[] = []): Promise<void> {
    const open = ids.filter((id) => this.open.has(id));
    const posts = open.map((jobId) => ({ name: 'game', data: this.open.get(jobId)!.order, opts: { jobId } }));
    if (posts.length === 0 || this.isClosed) return;
    await this.queue.addBulk(posts);
    await renewQueue(this.redis, this.id, [...new Set([...open, ...others])]);
  }

  private async renew(): Promise<void> {
    const { redis, id } = this;
    const [hashes, open] = [[...this.hashes], [...this.open.keys()]];
    const areThere = await Promise.all(
      hashes.map((hash) => redis.pexpire(KEYS.bundle(hash), NOTICE_LIFE_MS)),
    );
    for (const hash of hashes.filter((_, index) => !areThere[index])) {
      if (this.isClosed) return;
      await redis.set(KEYS.bundle(hash), await submissionBundle(hash), 'PX', 10 * NOTICE_LIFE_MS);
    }
    // If the notice has lapsed, as when this process was suspended, a part of the queue may have expired too.
    await clearEndedQueue(redis, id);
    await postNotice(redis, id, JSON.stringify(noticeOf(this.first!, this.game)));
    // A job from an earlier run or an old snapshot must not expire while a list names it.
    await this.post(open, await this.queue.getRanges(['wait', 'active'], 0, -1));
    if (hashes.length === this.hashes.size) this.renewedAt = performance.now();
    const isWaiting = this.open.size > 0 && this.renewedAt - this.answeredAt > PATIENCE_MS;
    if (isWaiting && (await this.queue.getActiveCount()) === 0) {
      this.notify('No worker is playing. Start karst worker --redis URL on each machine that should.');
    }
  }

  /** A game that is not accepted stays open, so it is posted again. */
  private accept({ id = '', returnvalue, failedReason }: Posted<Order>): void {
    const game = this.open.get(id);
    if (!game) return;
    const played = parseAnswer(returnvalue, game.order);
    if (played) {
      for (const { resolve } of game.waiting) resolve(played);
      this.open.delete(id);
      this.answeredAt = performance.now();
    } else if (failedReason?.startsWith(GAME_FAULT)) {
      for (const { reject } of game.waiting) reject(new GameError(failedReason.slice(GAME_FAULT.length)));
    } else this.notify(`A worker gave a game back: ${failedReason ?? 'its answer makes no sense'}`);
  }

  /** Redis refuses commands while it loads or is out of memory. The next round tries again. */
  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof MachineError) {
        // This machine cannot give the workers a submission, and no waiting will mend that.
        for (const { waiting } of this.open.values()) for (const { reject } of waiting) reject(error);
      } else if (!this.isClosed) this.notify(`Trying again after a fault on the queue: ${messageOf(error)}`);
      return undefined;
    }
  }
}
