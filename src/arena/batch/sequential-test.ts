import { type Interval, Tally } from '../../referee/tally.ts';

const ERROR_RATE = 0.05;
/** Sharpest for a true difference of about a third of the differences' spread. */
const PRIOR_PRECISION = 10;
/** Scores are often wins and losses. With fewer of them the normal model would be too sure. */
export const FEWEST_PAIRS = 20;

/**
 * Whether paired differences have a mean other than 0, by Lai's (1976) confidence sequence for a normal mean
 * of unknown variance. Its 95% holds for all counts at once, so it may be looked at after every value.
 */
export class SequentialTest {
  private readonly tally = new Tally();

  add(difference: number): void {
    this.tally.add(difference);
  }

  get mean(): number | null {
    return this.tally.mean;
  }

  get interval(): Interval | null {
    const { count, mean, variance } = this.tally;
    if (count < FEWEST_PAIRS || mean === null || variance === null) return null;
    const weight = count + PRIOR_PRECISION;
    const shrink = ((ERROR_RATE ** 2 * PRIOR_PRECISION) / weight) ** (1 / count);
    const spread = (variance * (count - 1)) / count;
    const margin = Math.sqrt((spread * weight * (1 - shrink)) / (weight * shrink - PRIOR_PRECISION));
    return [mean - margin, mean + margin];
  }

  /** 1 or -1 once the interval lies to that side of 0, else 0. */
  get sign(): number {
    const [low, high] = this.interval ?? [0, 0];
    return Number(low > 0) - Number(high < 0);
  }
}
