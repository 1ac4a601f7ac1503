import { UNREACHED } from '../../../../core/grid.ts';
import type { Place } from '../../schemas.ts';
import { type Chart, FRONTIER, UNSEEN } from './chart.ts';

/** Of the places where the Orb may lie, so many are enough. */
export const MAX_ORB_CELLS = 8;
/** What one more of the shortest ways is worth: steps for each natural logarithm of their number. */
const WORTH_OF_CHOICE = 0.4;
/** A way over a tile that is known to be open counts as so many over unseen ones. */
const WORTH_OF_CERTAINTY = 1.5;
/** The detour supposed from a tile that rock and explored tiles cut off from the Orb. */
const CUT_OFF = 20;

/**
 * For each frontier tile, the steps to the Orb if all unseen tiles were open, less a little where there are
 * many such ways: the mean over the places where the Orb may lie.
 */
export function hopefulSteps(chart: Chart, frontier: readonly Place[]): number[] {
  const stride = Math.ceil(chart.orbCells.length / MAX_ORB_CELLS);
  const totals = frontier.map(() => 0);
  let totalOdds = 0;
  for (const orb of chart.orbCells.filter((_, index) => index % stride === stride >> 1)) {
    const { steps, ways } = countWays(chart, orb);
    if (frontier.every((place) => steps[chart.cellOf(place)] === UNREACHED)) continue;
    const odds = chart.oddsAt(orb);
    totalOdds += odds;
    for (const [index, place] of frontier.entries()) {
      const cell = chart.cellOf(place);
      const isCutOff = steps[cell] === UNREACHED;
      totals[index]! +=
        odds * (isCutOff ? place.distance + CUT_OFF : steps[cell]! - WORTH_OF_CHOICE * Math.log(ways[cell]!));
    }
  }
  // Only a tunnel can lead to an Orb that is cut off from every tile.
  return totals.map((total, index) => (totalOdds > 0 ? total / totalOdds : frontier[index]!.distance));
}

function countWays(chart: Chart, orb: number): { steps: Int32Array; ways: Float64Array } {
  const { cells, sides, width } = chart;
  const steps = new Int32Array(cells.length).fill(UNREACHED);
  const ways = new Float64Array(cells.length);
  steps[orb] = 0;
  ways[orb] = 1;
  const queue = [orb];
  for (const cell of queue) {
    if (cells[cell] === FRONTIER) ways[cell]! *= WORTH_OF_CERTAINTY;
    for (let side = 0; side < sides.length; side++) {
      const next = cell + sides[side]!;
      if (cells[next] !== UNSEEN && cells[next] !== FRONTIER) continue;
      if (steps[next] === UNREACHED) {
        steps[next] = steps[cell]! + 1;
        queue.push(next);
      }
      if (steps[next] !== steps[cell]! + 1) continue;
      ways[next]! += ways[cell]! * (next === cell + width ? chart.oddsAt(next) / chart.oddsAt(cell) : 1);
    }
  }
  return { steps, ways };
}
