import { PairedScores, type PairedVerdict } from '../../../referee/paired-scores.ts';
import { canonicalJson } from '../../../referee/replay.ts';
import { scaleOf } from '../../../referee/scale.ts';
import { Tally } from '../../../referee/tally.ts';
import type { PlayedRun } from './played-run.ts';
import type { GameInRun } from './run.ts';

export interface ChangedSeed {
  readonly a: GameInRun;
  readonly b: GameInRun;
  readonly leader: 'a' | 'b';
}

export interface RunComparison {
  /** As `karst compare` gives it, which stops at the first seed that settles it. */
  readonly verdict: PairedVerdict;
  /** The rest is of all the seeds that both have played. */
  readonly seeds: number;
  readonly means: { readonly a: number | null; readonly b: number | null };
  /** The widest difference first. */
  readonly changed: readonly ChangedSeed[];
}

/** Whether a seed means the same game in both. */
export function playAlike(a: PlayedRun, b: PlayedRun): boolean {
  const [first, second] = [a, b].map(({ run, game, seat }) =>
    canonicalJson([run.setup, seat, game.seats.length > 1 && run.choices.opponent]),
  );
  return first === second;
}

/** In the order of B's seeds. */
export function compareRuns(a: PlayedRun, b: PlayedRun): RunComparison {
  const pairs = new PairedScores(scaleOf(b.setup, b.seat), b.game.seats[b.seat]!.better);
  const ofA = new Map(playAlike(a, b) ? a.finished.map((game) => [game.seed, game]) : []);
  const tallies = { a: new Tally(), b: new Tally() };
  const changed: ChangedSeed[] = [];
  for (const game of b.finished) {
    const other = ofA.get(game.seed);
    if (!other) continue;
    const [before, after] = [a.scoreOf(other), b.scoreOf(game)];
    tallies.a.add(before);
    tallies.b.add(after);
    if (!pairs.isSettled) pairs.add(game.seed, before, after);
    if (before !== after) changed.push({ a: other, b: game, leader: pairs.leader(after - before) });
  }
  const gap = (seed: ChangedSeed): number => Math.abs(b.scoreOf(seed.b) - a.scoreOf(seed.a));
  return {
    verdict: pairs.verdict,
    seeds: tallies.b.count,
    means: { a: tallies.a.mean, b: tallies.b.mean },
    changed: changed.sort((one, other) => gap(other) - gap(one)),
  };
}
