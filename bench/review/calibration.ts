// Do positions that are valued at 70% win about 70% of the time?
import { Random } from '../../src/core/random.ts';
import { reviewGame } from '../../src/referee/review/review.ts';
import { FIRST_SEED, percent, playChampions, printTable } from './planted.ts';

const EDGES = [0, 0.2, 0.4, 0.6, 0.8, 0.95, 1.01];

export interface Trial {
  game;
  games: number;
  /** One position is taken from each game, after fewer actions than this. */
  depth: number;
  settings?: (random: Random) => Record<string, unknown>;
  /** The action that leads to that position, where it is not to be the champion's. */
  stray(turn, random: Random): object | undefined;
  firstSeed?: number;
}

export function benchCalibration({
  game,
  games,
  depth,
  settings,
  stray,
  firstSeed = 2 * FIRST_SEED,
}: Trial): void {
  const bins = EDGES.slice(1).map(() => ({ count: 0, valued: 0, won: 0 }));
  for (let [seed, count] = [firstSeed, 0]; count < games; seed++) {
    const random = new Random(seed);
    const at = random.int(depth);
    let seat: number | undefined;
    const match = playChampions(game, { seed, settings: settings?.(random) }, ({ actions, state }, turn) => {
      if (actions.length !== at) return undefined;
      seat = state.seat;
      return stray(turn, random);
    });
    if (seat === undefined) continue;
    count++;
    const sofar = {
      setup: match.setup,
      seed: match.seed,
      actions: match.actions.slice(0, at + 1),
      outcome: null,
    };
    const { value } = reviewGame(sofar, seat).turns.at(-1)!;
    const bin = bins[EDGES.findLastIndex((edge) => value >= edge)]!;
    bin.count++;
    bin.valued += value;
    bin.won += match.outcome.scores[seat];
  }
  const margin = ({ count, won }): string =>
    (196 * Math.sqrt(((won / count) * (1 - won / count)) / count)).toFixed(0);
  printTable(
    ['Valued at', 'Positions', 'Mean value', 'Won, with its 95% margin'],
    bins.flatMap((bin, index) =>
      bin.count === 0
        ? []
        : [
            [
              `${100 * EDGES[index]!}% to ${Math.min(100, 100 * EDGES[index + 1]!)}%`,
              bin.count,
              percent(bin.valued, bin.count),
              `${percent(bin.won, bin.count)} ± ${margin(bin)}`,
            ],
          ],
    ),
  );
}
