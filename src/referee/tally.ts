import jStat from 'jstat';

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly mean: number | null;
  readonly ci95: Interval | null;
}

/** The mean and spread of any number of values, in constant memory (Welford's method). */
export class Tally {
  count = 0;
  sum = 0;
  latest = 0;
  private squaredDeviations = 0;

  add(value: number): void {
    const before = this.mean ?? value;
    this.latest = value;
    this.count++;
    this.sum += value;
    this.squaredDeviations += (value - before) * (value - this.sum / this.count);
  }

  get mean(): number | null {
    return this.count === 0 ? null : this.sum / this.count;
  }

  /** The sample variance. */
  get variance(): number | null {
    return this.count < 2 ? null : Math.max(0, this.squaredDeviations) / (this.count - 1);
  }

  /** Student's 95% interval for the mean. */
  get ci95(): Interval | null {
    const { mean, variance, count } = this;
    if (mean === null || variance === null) return null;
    // The library's quantile loses accuracy at huge counts, where it no longer changes.
    const margin = jStat.studentt.inv(0.975, Math.min(count - 1, 100_000)) * Math.sqrt(variance / count);
    return [mean - margin, mean + margin];
  }
}
