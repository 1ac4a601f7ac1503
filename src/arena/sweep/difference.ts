import { intervalOf, TAIL } from '../../referee/estimate.ts';
import { fewestPairsOn } from '../../referee/sequential-test.ts';
import { type Interval, Tally } from '../../referee/tally.ts';
import type { Measure } from '../batch/measure.ts';

/** A less B, on the seeds that both have played. */
interface Difference {
  readonly mean: number | null;
  readonly interval: Interval | null;
  /** 1 if the interval shows A to be better, -1 if it shows B to be, else 0. */
  readonly lead: number;
}

/**
 * The interval allows for one more seed on which one gets the worst score and the other the best, so that a steady
 * bot is not put behind a lucky gambler. `tail` is the chance that the truth is beyond one end of it.
 */
export function differenceOf(
  a: readonly number[],
  b: readonly number[],
  { scale, better }: Measure,
  tail = TAIL,
): Difference {
  const differences = new Tally();
  let { low, high } = scale;
  for (let seed = 0; seed < Math.min(a.length, b.length); seed++) {
    differences.add(a[seed]! - b[seed]!);
    low = Math.min(low, a[seed]!, b[seed]!);
    high = Math.max(high, a[seed]!, b[seed]!);
  }
  const possible = { ...scale, low: low - high, high: high - low };
  const interval = differences.count < fewestPairsOn(scale) ? null : intervalOf(differences, possible, tail);
  const isSettled = interval && (interval[0] > 0 || interval[1] < 0);
  const lead = !isSettled ? 0 : interval[0] > 0 === (better === 'high') ? 1 : -1;
  return { mean: differences.mean, interval, lead };
}
