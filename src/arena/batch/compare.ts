import type { Game } from '../../core/game.ts';
import type { Seeds } from '../../core/seeds.ts';
import { prepareBot } from '../../programs/prepare.ts';
import { matchPoints } from '../../referee/results.ts';
import type { Setup } from '../../referee/setup.ts';
import { type Interval, Tally } from '../../referee/tally.ts';
import { TopList } from '../../referee/top-list.ts';
import { playBatch } from './batch.ts';
import { type BatchPlan, type PlayedGame, scoresOn } from './plan.ts';
import { type BatchRequest, planBatch, tellApart } from './request.ts';
import { SequentialTest } from './sequential-test.ts';

export interface Contender {
  readonly bot: string;
  readonly mean: number | null;
  readonly forfeits: number;
}

export interface Comparison {
  readonly verdict: 'a' | 'b' | 'undecided';
  /** How many seeds each bot played. */
  readonly games: number;
  /** Whether the figures are scores in one seat, or match points against the opponent. */
  readonly measure: 'score' | 'points';
  readonly better: 'high' | 'low';
  readonly a: Contender;
  readonly b: Contender;
  /** B less A. */
  readonly difference: { readonly mean: number | null; readonly ci95: Interval | null };
  readonly widest: readonly { readonly seed: string; readonly a: number; readonly b: number }[];
}

/** A's lineups, then the same with B in its place. The request's bots are A and, if named, the opponent. */
export async function planComparison(setup: Setup, request: BatchRequest, b: string): Promise<BatchPlan> {
  const plan = await planBatch(setup, request);
  const withB = plan.lineups.map((lineup) => lineup.map((bot) => (bot === 0 ? plan.bots.length : bot)));
  const bots = [...plan.bots, await prepareBot(setup.game, b, request.confinement)];
  return {
    ...plan,
    bots: tellApart(bots, [...plan.bots.map((_, index) => request.bots[index]), b]),
    lineups: [...plan.lineups, ...withB],
  };
}

export interface CompareOptions {
  readonly jobs?: number;
  /** Hears of each seed that counts, with its forfeited games. */
  onSeed?(forfeited: readonly PlayedGame[]): void;
}

/** Plays until it is sure. It looks after every seed in order, so the threads have no say in the result. */
export async function compareBots(
  game: Game,
  plan: BatchPlan,
  seeds: Seeds,
  { jobs, onSeed }: CompareOptions = {},
): Promise<Comparison> {
  const legs = plan.lineups.length / 2;
  const seat = plan.lineups[0]!.indexOf(0);
  const figure = ([straight, swapped]: readonly number[][]): number =>
    swapped ? matchPoints(game, straight!, swapped)![seat]! : straight![seat]!;
  const sides = [0, plan.bots.length - 1].map((bot) => ({ bot, tally: new Tally(), forfeits: 0 }));
  const test = new SequentialTest();
  const widest = new TopList<Comparison['widest'][number]>(5);

  batch: for await (const chunk of playBatch(plan, seeds, jobs)) {
    for (const [index, seed] of chunk.seeds.entries()) {
      const scores = scoresOn(chunk, index, plan.lineups);
      const [a, b] = [figure(scores.slice(0, legs)), figure(scores.slice(legs))];
      const forfeited = chunk.games.filter(({ seedIndex }) => seedIndex === index);
      for (const side of sides) {
        side.tally.add(side.bot === 0 ? a : b);
        side.forfeits += forfeited.filter((played) => hasForfeited(plan, played, side.bot)).length;
      }
      if (a !== b) widest.offer(Math.abs(b - a), () => ({ seed: String(seed), a, b }));
      onSeed?.(forfeited);
      test.add(b - a);
      if (test.sign !== 0) break batch;
    }
  }

  const better = legs === 2 ? 'high' : game.seats[seat]!.better;
  const [a, b] = sides.map(({ bot, tally, forfeits }) => ({
    bot: plan.bots[bot]!.name,
    mean: tally.mean,
    forfeits,
  }));
  const winner = test.sign > 0 === (better === 'high') ? 'b' : 'a';
  return {
    verdict: test.sign === 0 ? 'undecided' : winner,
    games: sides[0]!.tally.count,
    measure: legs === 2 ? 'points' : 'score',
    better,
    a: a!,
    b: b!,
    difference: { mean: test.mean, ci95: test.interval },
    widest: widest.items,
  };
}

function hasForfeited(plan: BatchPlan, { lineup, result }: PlayedGame, bot: number): boolean {
  const seat = result.seats[plan.lineups[lineup]!.indexOf(bot)];
  return seat !== undefined && seat.status !== 'ok';
}
