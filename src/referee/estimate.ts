import jStat from 'jstat';
import type { Scale } from './scale.ts';
import type { Estimate, Interval, Tally } from './tally.ts';

/** On an open scale the interval ends at the best value so far, and the best of fewer is too often below the mean. */
const FEWEST_ON_OPEN_SCALE = 15;
/** The chance that the true mean is beyond one end of a 95% interval. */
export const TAIL = 0.025;

/**
 * A mean with Gaffke's 95% interval, which for wins and losses is Clopper and Pearson's. Each end is worked out
 * as if one more game had given that end of the scale, which allows for a disaster that has not come yet.
 */
export function estimateOf(tally: Tally, scale: Scale): Estimate {
  return { mean: tally.mean, ci95: intervalOf(tally, scale, TAIL) };
}

/** The interval that the values of `different` seeds give, widened to hold a mean that weighs some seeds more. */
export function estimateAround(mean: number | null, different: Tally, scale: Scale): Estimate {
  const { ci95 } = estimateOf(different, scale);
  return { mean, ci95: ci95 && [Math.min(ci95[0], mean!), Math.max(ci95[1], mean!)] };
}

export function intervalOf(tally: Tally, scale: Scale, tail: number): Interval | null {
  const [low, high] = [Math.min(scale.low, tally.least), Math.max(scale.high, tally.most)];
  if (tally.count < 2 || (scale.isOpen && (tally.count < FEWEST_ON_OPEN_SCALE || low === high))) return null;
  const endTowards = (end: number, probability: number): number => {
    if (tally.least === end && tally.most === end) return end;
    const quantile = reweightedMean(tally.with(end), probability);
    // Scores beyond 1e100 overflow the cubes.
    return Number.isFinite(quantile) ? Math.min(high, Math.max(low, quantile)) : end;
  };
  return [endTowards(low, tail), endTowards(high, 1 - tail)];
}

/**
 * A quantile of the mean when the values get random weights. That would take all the values, so two stand in
 * for them that have the same mean, spread and skew. The weight of the higher one then has a beta distribution.
 */
function reweightedMean({ count, mean, squares, cubes }: Tally, probability: number): number {
  const spread = Math.sqrt(squares / count);
  const halfSkew = cubes / count / spread ** 3 / 2;
  const halfGap = Math.hypot(1, halfSkew);
  const higherShare = (1 - halfSkew / halfGap) / 2;
  const weight = jStat.beta.inv(probability, count * higherShare, count * (1 - higherShare));
  return mean! + 2 * halfGap * spread * (weight - higherShare);
}
