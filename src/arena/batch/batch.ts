import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import { Catalog } from '../../core/catalog.ts';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Params } from '../../core/params.ts';
import type { Seeds } from '../../core/seeds.ts';
import type { RunSettings } from '../../core/settings.ts';
import { plural } from '../../core/text.ts';
import { type PreparedBot, prepareBot, withParams } from '../../programs/prepare.ts';
import { strongestBot } from '../../referee/seat.ts';
import { checkPlayable, packSetup, type Setup } from '../../referee/setup.ts';
import type { LocalExecutor, Played, Wants } from '../executor.ts';
import { InlineExecutor } from '../inline-executor.ts';
import { MendingExecutor } from '../mending-executor.ts';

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
}

export interface BatchRequest extends Partial<Pick<Batch, 'settings' | 'wants'>> {
  /** BOTs as typed. They fill the seats in order from `seat` on, and the strongest built-in fills the rest. */
  readonly bots: readonly string[];
  readonly seat?: number;
  /** Also plays each seed the other way round. */
  readonly swap?: boolean;
  readonly params?: Params;
  /** How many of `bots`, from the first, get the params. By default all do. */
  readonly ownBots?: number;
}

export interface PlayedSeed {
  readonly seed: bigint;
  /** By lineup. */
  readonly games: readonly Played[];
}

/** Long enough to hide the cost of a message, short enough for smooth progress and an even finish. */
const CHUNK_MS = 50;
const MAX_CHUNK_SEEDS = 1024;
/** How far the other threads may run ahead of a slow game, which bounds memory. */
const CHUNKS_AHEAD_A_THREAD = 32;

/** Checks what was asked for, and builds the bots. */
export async function prepareBatch(setup: Setup, request: BatchRequest): Promise<Batch> {
  const { game } = setup;
  const { bots, seat = 0, swap, params, ownBots = bots.length, settings = {}, wants = {} } = request;
  const seatCount = game.seats.length;
  if (bots.length > seatCount) {
    throw new InputError(`${game.id} has ${plural(seatCount, 'seat')}, and ${bots.length} bots were given`);
  }
  if (swap && seatCount !== 2) throw new InputError(`${game.id} has one seat, so there is nothing to swap`);
  if (wants.parTimeMs !== undefined && !game.par) throw new InputError(`${game.id} has no par`);
  checkPlayable(setup);

  const prepared: PreparedBot[] = [];
  for (let index = 0; index < seatCount; index++) {
    prepared.push(await prepareBot(game, bots[index] ?? strongestBot(game).name, settings));
  }
  const straight = game.seats.map((_, index) => (index - seat + seatCount) % seatCount);
  const lineups = swap ? [straight, straight.toReversed()] : [straight];
  const given = giveParams(prepared, params, (index) => index < ownBots);
  return { setup, bots: tellApart(given, bots), lineups, settings, wants };
}

/** Refuses params that no bot would read. */
export function giveParams(
  bots: readonly PreparedBot[],
  params: Params | undefined,
  isOwn: (index: number) => boolean,
): readonly PreparedBot[] {
  if (!params || Object.keys(params).length === 0) return bots;
  if (!bots.some(({ kind }, index) => kind === 'process' && isOwn(index))) {
    throw new InputError('params go to a bot of your own; a built-in bot takes none, nor does that of --vs');
  }
  return bots.map((bot, index) => (isOwn(index) ? withParams(bot, params) : bot));
}

/** A copy of a folder has the name in its bot.json too, so namesakes go by what was typed for them. */
export function tellApart(
  bots: readonly PreparedBot[],
  typed: readonly (string | undefined)[],
): PreparedBot[] {
  return bots.map((bot, index) => {
    const hasNamesake = bots.some(({ name }, other) => name === bot.name && typed[other] !== typed[index]);
    return bot.kind === 'process' && hasNamesake ? { ...bot, name: typed[index]! } : bot;
  });
}

/** Plays every seed, several at once, and gives them back in their order, a chunk at a time. */
export async function* playBatch(batch: Batch, seeds: Seeds): AsyncGenerator<Iterable<PlayedSeed>> {
  const { settings, wants } = batch;
  const setup = packSetup(batch.setup);
  const jobs = batch.lineups.map((lineup) => ({
    setup,
    bots: lineup.map((bot) => batch.bots[bot]!),
    settings,
    wants,
  }));
  const threads = Math.min(settings.jobs ?? availableParallelism(), seeds.count);
  const executor = await executorFor(batch.setup.game, threads);
  const unplayed = seeds[Symbol.iterator]();
  let left = seeds.count;
  let chunkSize = 1;

  function* chunks(): Generator<BigInt64Array> {
    while (left > 0) {
      const length = Math.min(chunkSize, Math.ceil(left / threads));
      left -= length;
      yield new BigInt64Array(length).map(() => unplayed.next().value);
    }
  }

  async function play(chunk: BigInt64Array): Promise<Iterable<PlayedSeed>> {
    const startedAt = performance.now();
    const played = await executor.playSeeds(jobs, chunk);
    const fitting = Math.floor((chunk.length * CHUNK_MS) / (performance.now() - startedAt));
    chunkSize = Math.max(1, Math.min(fitting, chunk.length * 4, MAX_CHUNK_SEEDS));
    return bySeed(chunk, played);
  }

  try {
    yield* pMapIterable(chunks(), play, {
      concurrency: threads,
      backpressure: threads * CHUNKS_AHEAD_A_THREAD,
    });
  } finally {
    left = 0;
    await executor.close();
  }
}

/** One by one, as thousands of objects at once would make the heap grow. */
function* bySeed(seeds: BigInt64Array, played: readonly Played[]): Generator<PlayedSeed> {
  const each = played.length / seeds.length;
  for (let index = 0; index < seeds.length; index++) {
    yield { seed: seeds[index]!, games: played.slice(index * each, (index + 1) * each) };
  }
}

async function executorFor(game: Game, threads: number): Promise<LocalExecutor> {
  const catalog = new Catalog([game]);
  if (threads === 1) return new MendingExecutor(catalog, new InlineExecutor(catalog));
  const { HEAPS, ThreadExecutor } = await import('../thread-executor.ts');
  return new MendingExecutor(catalog, new ThreadExecutor(catalog, threads, HEAPS.batch));
}
