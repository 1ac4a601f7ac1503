import type { Game } from '../../core/game.ts';
import type { Seeds } from '../../core/seeds.ts';
import { withPath } from '../../programs/bot-name.ts';
import { prepareBot } from '../../programs/prepare.ts';
import { orderedEndings } from '../../referee/endings.ts';
import { PairedScores, type PairedVerdict } from '../../referee/paired-scores.ts';
import { type Figures, Scoreboard } from '../../referee/scoreboard.ts';
import type { Setup } from '../../referee/setup.ts';
import { Tally } from '../../referee/tally.ts';
import type { BatchAudience } from '../audience.ts';
import {
  type Batch,
  type BatchRequest,
  giveParams,
  type PlayedSeed,
  playBatch,
  prepareBatch,
  tellApart,
} from './batch.ts';
import { type Measure, measuredIn, measureOf } from './measure.ts';
import type { BotSummary, SeatSummary } from './summary.ts';

export interface Contender extends Pick<BotSummary, 'games' | 'endings'> {
  readonly bot: string;
  /** The BOT as typed, where its name does not say which folder it is. */
  readonly path?: string;
  readonly mean: number | null;
  readonly forfeits: number;
  /** Two-seat games: in each seat that it sat in. */
  readonly seats?: readonly Pick<SeatSummary, 'seat' | 'games' | 'endings'>[];
}

export interface Comparison extends PairedVerdict {
  /** Whether the figures are scores in one seat, or match points against the opponent. */
  readonly measure: Measure['name'];
  readonly better: Measure['better'];
  readonly a: Contender;
  readonly b: Contender;
}

/** A's lineups, then the same with B in its place. The request's bots are A and, if named, the opponent. */
export async function prepareComparison(setup: Setup, request: BatchRequest, b: string): Promise<Batch> {
  const batch = await prepareBatch(setup, { ...request, params: undefined });
  const withB = batch.lineups.map((lineup) => lineup.map((bot) => (bot === 0 ? batch.bots.length : bot)));
  const prepared = [...batch.bots, await prepareBot(setup.game, b, batch.settings)];
  const bots = giveParams(prepared, request.params, (index) => index === 0 || index === batch.bots.length);
  return {
    ...batch,
    bots: tellApart(bots, [...batch.bots.map((_, index) => request.bots[index]), b]),
    lineups: [...batch.lineups, ...withB],
  };
}

/** Plays until it is sure. It looks after every seed in order, so the threads have no say in the result. */
export async function compareBots(
  batch: Batch,
  seeds: Seeds,
  onSeed?: (played: PlayedSeed) => void,
  audience?: BatchAudience,
): Promise<Comparison> {
  const { setup, bots, lineups } = batch;
  const legs = lineups.length / 2;
  const board = new Scoreboard<number>(setup.game);
  const sides = [0, bots.length - 1];
  const measure = measureOf(setup, lineups.slice(0, legs));
  const pairs = new PairedScores(measure.scale, measure.better);
  const counted = sides.map(() => new Tally());

  playing: for await (const chunk of playBatch(batch, seeds, audience)) {
    for (const played of chunk) {
      const { seed, isRepeat, games } = played;
      for (const first of [0, legs])
        board.add(seed, lineups[first]!, games[first]!, legs === 2 ? games[first + 1] : undefined);
      if (isRepeat) pairs.addRepeat();
      else {
        for (const [side, bot] of sides.entries())
          counted[side]!.add(measuredIn(board.of(bot), measure).latest);
        pairs.add(seed, counted[0]!.latest, counted[1]!.latest);
      }
      onSeed?.(played);
      if (pairs.isSettled) break playing;
    }
  }

  const [a, b] = sides.map((bot, side) => ({
    ...withPath({ bot: bots[bot]!.name }, bots[bot]!),
    mean: counted[side]!.mean,
    forfeits: board.of(bot).forfeits,
    games: board.of(bot).scores.count,
    endings: orderedEndings(setup.game, board.of(bot).endings),
    ...(setup.game.seats.length === 2 && { seats: endingsBySeat(setup.game, board.of(bot)) }),
  }));
  const { verdict, games, ...figures } = pairs.verdict;
  return { verdict, games, measure: measure.name, better: measure.better, a: a!, b: b!, ...figures };
}

function endingsBySeat(game: Game, { seats, seatEndings }: Figures<number>): Contender['seats'] {
  return game.seats
    .map(({ name }, seat) => ({
      seat: name,
      games: seats[seat]!.count,
      endings: orderedEndings(game, seatEndings[seat]!),
    }))
    .filter(({ games }) => games > 0);
}
