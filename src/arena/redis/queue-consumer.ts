import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { messageOf, quote } from '../../core/errors.ts';
import { BUILT_IN_HASH, buildEntrant } from '../../course/tournament/entrants.ts';
import { findGame } from '../../games/index.ts';
import { hashOfBundle, keepBundle } from '../../programs/bundle.ts';
import type { Confinement, PreparedBot } from '../../programs/prepare.ts';
import type { RecordedGame } from '../contest/job.ts';
import type { GameRunner } from '../contest/runner.ts';
import { KEYS, type Notice, type Order, orderSchema, PREFIX } from './wire.ts';

/** A worker that is silent for this long is taken for dead, and its games go to others. */
const LOCK_MS = 6000;
const FETCH_AGAIN_MS = 250;
const FETCH_TRIES = 20;

/** No fault of this worker: the game goes back, and is posted again if it is still wanted. */
class NotPosted extends Error {}

export interface Workplace {
  readonly redis: Redis;
  readonly runner: GameRunner;
  readonly confinement: Confinement;
}

/** One worker's part in one tournament. */
export class Shift {
  games = 0;
  /** Why this machine cannot go on. It must never become an entrant's forfeit. */
  fault: Error | undefined;
  private readonly worker: Worker<Order, RecordedGame>;
  private readonly bots = new Map<string, Promise<PreparedBot>>();

  constructor(
    private readonly place: Workplace,
    id: string,
    readonly notice: Notice,
  ) {
    this.worker = new Worker(id, ({ data }) => this.play(data), {
      connection: place.redis,
      prefix: PREFIX,
      concurrency: place.runner.jobs,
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

  private async play(data: unknown): Promise<RecordedGame> {
    try {
      const { seed, seats } = orderSchema.parse(data);
      const { setup, salt, timeLimitMs } = this.notice;
      const players = await Promise.all(
        seats.map(async (seat) => ({ name: seat.name, bot: await this.botOf(seat) })),
      );
      const played = await this.place.runner.play({ setup, seed, salt, timeLimitMs, players });
      this.games++;
      return played;
    } catch (error) {
      if (error instanceof NotPosted) throw error;
      this.fault ??= new Error(`this worker cannot go on: ${messageOf(error)}`);
      void this.end();
      throw error;
    }
  }

  private botOf(seat: Order['seats'][number]): Promise<PreparedBot> {
    const key = JSON.stringify(seat);
    const bot = this.bots.get(key) ?? this.build(seat);
    this.bots.set(key, bot);
    bot.catch(() => this.bots.delete(key));
    return bot;
  }

  private async build(seat: Order['seats'][number]): Promise<PreparedBot> {
    const { runner, confinement } = this.place;
    const { setup, memoryLimitMb } = this.notice;
    if (seat.hash !== BUILT_IN_HASH) keepBundle(await this.fetch(seat.hash));
    const { bot, failure } = await runner.gate.together(() =>
      buildEntrant(findGame(setup.game), seat, { ...confinement, memoryLimitMb: memoryLimitMb ?? undefined }),
    );
    if (bot) return bot;
    throw new Error(
      `${quote(seat.name)} builds on the coordinator but not on this worker: ${failure?.reason}`,
    );
  }

  /** After Redis has lost a bundle, the coordinator soon posts it again, unless the submission has changed. */
  private async fetch(hash: string): Promise<Buffer> {
    for (let tries = 0; tries < FETCH_TRIES; tries++) {
      const bundle = await this.place.redis.getBuffer(KEYS.bundle(hash)).catch(() => null);
      if (bundle && hashOfBundle(bundle) !== hash)
        throw new Error('a submission on Redis does not match its hash');
      if (bundle) return bundle;
      await sleep(FETCH_AGAIN_MS);
    }
    throw new NotPosted('its submission is not on Redis');
  }
}
