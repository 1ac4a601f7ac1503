export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly mean: number | null;
  readonly ci95: Interval | null;
}

/** The mean, spread and skew of any number of values, in constant memory. */
export class Tally {
  count = 0;
  sum = 0;
  latest = 0;
  least = Infinity;
  most = -Infinity;
  /** The sums of the squares and of the cubes of each value's distance from the mean. */
  squares = 0;
  cubes = 0;

  add(value: number): void {
    const distance = value - (this.mean ?? value);
    const count = ++this.count;
    const shift = distance / count;
    const square = distance * shift * (count - 1);
    this.cubes += shift * (square * (count - 2) - 3 * this.squares);
    this.squares += square;
    this.sum += value;
    this.latest = value;
    if (value < this.least) this.least = value;
    if (value > this.most) this.most = value;
  }

  get mean(): number | null {
    return this.count === 0 ? null : this.sum / this.count;
  }

  /** A copy with one more value. */
  with(value: number): Tally {
    const copy = Object.assign(new Tally(), this);
    copy.add(value);
    return copy;
  }
}
