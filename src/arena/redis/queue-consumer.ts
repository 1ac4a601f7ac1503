import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Catalog } from '../../core/catalog.ts';
import { GameError, messageOf, quote } from '../../core/errors.ts';
import type { RunSettings } from '../../core/settings.ts';
import { hashFiles, type LoadedFile, unpackBundle } from '../../programs/bundle.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { BUILT_IN_HASH, buildStored, type StoredBot } from '../../programs/stored-bot.ts';
import { storeSubmission } from '../../programs/submission-store.ts';
import { notify } from '../../system/notify.ts';
import type { Executor, Job } from '../executor.ts';
import { GAME_FAULT, jobsOfNotice, KEYS, type Notice, orderSchema, PREFIX, printAnswer } from './wire.ts';

/** A worker that is silent for this long is taken for dead, and its games go to others. */
const LOCK_MS = 6000;
const FETCH_AGAIN_MS = 250;
const FETCH_TRIES = 20;

/** No fault of this worker: the game goes back, and is posted again if it is still wanted. */
class NotPosted extends Error {}

/** What `karst worker` has to work with. */
export interface WorkerMachine {
  readonly redis: Redis;
  readonly catalog: Catalog;
  readonly executor: Executor;
  /** Threads of their own, so that a check waits for no game of a round. */
  checkExecutor(): Executor;
  readonly settings: RunSettings;
}

/** Takes the jobs of one tournament off its queue, and hands them to this machine's executor. */
export class QueueConsumer {
  games = 0;
  /** Why this machine cannot go on. It must never become an entrant's forfeit. */
  fault: Error | undefined;
  private readonly executor: Executor;
  private readonly worker: Worker;
  private readonly shared: Omit<Job, 'seed' | 'bots'>;
  private readonly bots = new Map<string, Promise<PreparedBot>>();

  constructor(
    private readonly machine: WorkerMachine,
    id: string,
    readonly notice: Notice,
  ) {
    this.shared = jobsOfNotice(notice, machine.settings);
    this.executor = notice.isCheck ? machine.checkExecutor() : machine.executor;
    this.worker = new Worker(id, ({ data }) => this.play(data), {
      connection: machine.redis,
      prefix: PREFIX,
      concurrency: this.executor.capacity,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 3,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      drainDelay: 1,
      runRetryDelay: 500,
    });
    // Broken connections and lost locks: the coordinator posts those games again.
    this.worker.on('error', () => {});
  }

  /** Finishes the games in hand first. */
  end(): Promise<void> {
    return this.worker.close();
  }

  private async play(data: unknown): Promise<object> {
    try {
      const { seed, seats } = orderSchema.parse(data);
      const bots = await Promise.all(seats.map((seat) => this.botOf(seat)));
      const played = await this.executor.play({ ...this.shared, seed: BigInt(seed), bots });
      this.games++;
      return printAnswer(played);
    } catch (error) {
      if (error instanceof GameError) throw new Error(GAME_FAULT + error.message);
      if (error instanceof NotPosted) throw error;
      this.fault ??= new Error(`this worker cannot go on: ${messageOf(error)}`);
      void this.end();
      throw error;
    }
  }

  private botOf(seat: StoredBot): Promise<PreparedBot> {
    const key = JSON.stringify(seat);
    const bot = this.bots.get(key) ?? this.build(seat);
    this.bots.set(key, bot);
    bot.catch(() => this.bots.delete(key));
    return bot;
  }

  private async build(seat: StoredBot): Promise<PreparedBot> {
    const { catalog, redis } = this.machine;
    // The store keeps its reader for good, so that must not hold on to this consumer.
    if (seat.hash !== BUILT_IN_HASH) await storeSubmission(fetchSubmission.bind(null, redis, seat.hash));
    const game = catalog.findRules(this.notice.setup);
    const { bot, failure } = await buildStored(game, seat, this.shared.settings, notify);
    if (bot) return bot;
    throw new Error(
      `${quote(seat.name)} builds on the coordinator but not on this worker: ${failure.reason}`,
    );
  }
}

/** After Redis has lost a bundle, the coordinator soon posts it again, unless the submission has changed. */
async function fetchSubmission(redis: Redis, hash: string): Promise<LoadedFile[]> {
  for (let tries = 0; tries < FETCH_TRIES; tries++) {
    const bundle = await redis.getBuffer(KEYS.bundle(hash)).catch(() => null);
    const files = bundle && unpackBundle(bundle);
    if (files && hashFiles(files) !== hash) throw new Error('a submission on Redis does not match its hash');
    if (files) return files;
    await sleep(FETCH_AGAIN_MS);
  }
  throw new NotPosted('its submission is not on Redis');
}
