import { InputError } from '../../core/errors.ts';
import type { Params } from '../../core/params.ts';
import { plural } from '../../core/text.ts';
import { type PreparedBot, prepareBot, withParams } from '../../programs/prepare.ts';
import { reviewerOf } from '../../referee/review/review.ts';
import { strongestBot } from '../../referee/seat.ts';
import { checkPlayable, type Setup } from '../../referee/setup.ts';
import type { Batch } from './play-batch.ts';

export { type Batch, type Lineup, type PlayedSeed, playBatch } from './play-batch.ts';

export interface BatchRequest extends Partial<Pick<Batch, 'settings' | 'wants' | 'from'>> {
  /** BOTs as typed. They fill the seats in order from `seat` on, and the strongest built-in fills the rest. */
  readonly bots: readonly string[];
  readonly seat?: number;
  /** Also plays each seed the other way round. */
  readonly swap?: boolean;
  readonly params?: Params;
  /** How many of `bots`, from the first, get the params. By default all do. */
  readonly ownBots?: number;
  /** Reviews the games of those bots or, if there are none, of the first. */
  readonly review?: boolean;
}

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
  if (request.review) reviewerOf(game);
  checkPlayable(setup);

  const prepared: PreparedBot[] = [];
  for (let index = 0; index < seatCount; index++) {
    prepared.push(await prepareBot(game, bots[index] ?? strongestBot(game).name, settings));
  }
  const straight = game.seats.map((_, index) => (index - seat + seatCount) % seatCount);
  const lineups = swap ? [straight, straight.toReversed()] : [straight];
  const given = giveParams(prepared, params, (index) => index < ownBots);
  const reviewedBots = request.review ? Math.max(1, ownBots) : undefined;
  return { setup, bots: tellApart(given, bots), lineups, settings, wants, reviewedBots, from: request.from };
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
