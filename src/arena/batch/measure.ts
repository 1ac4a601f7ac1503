import { pointsScaleOf, type Scale, scaleOf } from '../../referee/scale.ts';
import type { Figures } from '../../referee/scoreboard.ts';
import type { Setup } from '../../referee/setup.ts';
import type { Tally } from '../../referee/tally.ts';
import type { Lineup } from './play-batch.ts';

/** What bots are compared by: what a seed's value is, which way is better, and the values that are allowed for. */
export interface Measure {
  readonly name: 'score' | 'points';
  readonly better: 'high' | 'low';
  readonly scale: Scale;
}

/** For bot 0 in these lineups: the score in its one seat, or the match points from both. */
export function measureOf(setup: Setup, lineups: readonly Lineup[]): Measure {
  if (lineups.length === 2) return { name: 'points', better: 'high', scale: pointsScaleOf(setup) };
  const seat = lineups[0]!.indexOf(0);
  return { name: 'score', better: setup.game.seats[seat]!.better, scale: scaleOf(setup, seat) };
}

export function measuredIn(figures: Figures<number>, { name }: Measure): Tally {
  return name === 'points' ? figures.points : figures.seeds;
}
