import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import { Catalog } from '../../core/catalog.ts';
import { repeatFinder, type Seeds } from '../../core/seeds.ts';
import type { RunSettings } from '../../core/settings.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { strongestBot } from '../../referee/seat.ts';
import { packSetup, type Setup } from '../../referee/setup.ts';
import { type BatchAudience, untilStopped } from '../audience.ts';
import type { LocalExecutor, Played, Wants } from '../executor.ts';
import { InlineExecutor } from '../inline-executor.ts';
import { MendingExecutor } from '../mending-executor.ts';
import { playOneVersion } from './one-version.ts';

/** Who sits where in one game: by seat, an index into the batch's bots. */
export type Lineup = readonly number[];

/** What to do with each of many seeds. */
export interface Batch {
  readonly setup: Setup;
  readonly bots: readonly PreparedBot[];
  /** Each seed is played once by each. */
  readonly lineups: readonly Lineup[];
  readonly settings: RunSettings;
  readonly wants: Wants;
  /** How many of the bots, from the first, have their games reviewed. */
  readonly reviewedBots?: number;
  /** Actions that every game begins with. */
  readonly from?: readonly unknown[];
}

export interface PlayedSeed {
  readonly seed: bigint;
  /** Whether it was listed before. Its games are then no new evidence, so no interval or verdict counts them. */
  readonly isRepeat: boolean;
  /** By lineup. */
  readonly games: readonly Played[];
}

/** Long enough to hide the cost of a message, short enough for smooth progress and an even finish. */
const CHUNK_MS = 50;
const MAX_CHUNK_SEEDS = 1024;
/** How far the other threads may run ahead of a slow game, which bounds memory. */
const CHUNKS_AHEAD_A_THREAD = 32;
/** For a thread that is stopped to hand back the games that it has finished. */
const GRACE_MS = 300;

/**
 * Plays every seed, several at once, and gives them back in their order, a chunk at a time. If the audience stops
 * it, it ends at once with the seeds before the first unfinished one, and leaves the bots to end with the process.
 */
export async function* playBatch(
  batch: Batch,
  seeds: Seeds,
  audience?: BatchAudience,
): AsyncGenerator<Iterable<PlayedSeed>> {
  const { settings, wants, reviewedBots, from } = batch;
  const signal = audience?.signal;
  const setup = packSetup(batch.setup);
  const jobs = batch.lineups.map((lineup) => ({
    setup,
    bots: lineup.map((bot) => batch.bots[bot]!),
    settings,
    wants: reviewedBots
      ? { ...wants, reviewed: [...lineup.keys()].filter((seat) => lineup[seat]! < reviewedBots) }
      : wants,
    ...(from && { from }),
  }));
  const threads = Math.min(settings.jobs ?? availableParallelism(), seeds.count);
  const executor = await executorFor(batch, threads, audience !== undefined);
  // A game's result then shows before the next game's log or prompt, and a log cannot outrun its reader.
  const isFollowed = (wants.logs || settings.prompt) && batch.bots.some(({ kind }) => kind === 'process');
  const unplayed = seeds[Symbol.iterator]();
  const isRepeat = repeatFinder(seeds);
  let left = seeds.count;
  let chunkSize = 1;

  function* chunks(): Generator<BigInt64Array> {
    while (left > 0 && !signal?.aborted) {
      const length = Math.min(chunkSize, Math.ceil(left / threads));
      left -= length;
      yield new BigInt64Array(length).map(() => unplayed.next().value);
    }
  }

  async function play(chunk: BigInt64Array): Promise<[BigInt64Array, Played[]]> {
    if (isFollowed) await audience?.caughtUp();
    const startedAt = performance.now();
    const playing = playOneVersion(executor, jobs, chunk, audience);
    const played = await untilStopped(playing, signal, () => [], GRACE_MS);
    const fitting = Math.floor((chunk.length * CHUNK_MS) / (performance.now() - startedAt));
    if (!isFollowed) chunkSize = Math.max(1, Math.min(fitting, chunk.length * 4, MAX_CHUNK_SEEDS));
    return [chunk, played];
  }

  try {
    const pace = { concurrency: threads, backpressure: threads * CHUNKS_AHEAD_A_THREAD };
    for await (const [chunk, played] of pMapIterable(chunks(), play, pace)) {
      const finished = Math.floor(played.length / jobs.length);
      yield bySeed(chunk.subarray(0, finished), played, jobs.length, isRepeat);
      // To count later seeds would favour the games that end soon.
      if (finished < chunk.length) break;
    }
  } finally {
    left = 0;
    await untilStopped(executor.close(), signal, () => {});
  }
}

/** One by one, as thousands of objects at once would make the heap grow. */
function* bySeed(
  seeds: BigInt64Array,
  played: readonly Played[],
  each: number,
  isRepeat: (seed: bigint) => boolean,
): Generator<PlayedSeed> {
  for (let index = 0; index < seeds.length; index++) {
    const seed = seeds[index]!;
    yield { seed, isRepeat: isRepeat(seed), games: played.slice(index * each, (index + 1) * each) };
  }
}

async function executorFor(batch: Batch, threads: number, hasAudience: boolean): Promise<LocalExecutor> {
  const catalog = new Catalog([batch.setup.game]);
  if (threads === 1 && !(hasAudience && needsOwnThread(batch)))
    return new MendingExecutor(catalog, new InlineExecutor(catalog));
  const { HEAPS, ThreadExecutor } = await import('../thread-executor.ts');
  return new MendingExecutor(catalog, new ThreadExecutor(catalog, threads, HEAPS.batch));
}

/** A thread that thinks hears no Ctrl-C, and one that waits for a terminal hears no bot. */
function needsOwnThread({ setup, bots, wants, reviewedBots }: Batch): boolean {
  // The weaker built-in bots finish a game in a moment, and a thread would slow them by a third.
  const champion = strongestBot(setup.game).name;
  const thinks =
    wants.parTimeMs !== undefined ||
    reviewedBots !== undefined ||
    bots.some(({ kind, name }) => kind === 'built-in' && name === champion);
  return thinks || setup.game.source !== undefined || wants.logs === true;
}
