import { LIMITS } from '../core/limits.ts';
import { Bets } from './bets.ts';
import type { Scale } from './scale.ts';
import { type Interval, Tally } from './tally.ts';

/** Fewer would give means that say little, and leave a scale no time to widen. */
export const FEWEST_PAIRS = 20;
/** By then a score that comes in one game of 50 has shown up in 98% of comparisons. */
const FEWEST_PAIRS_ON_OPEN_SCALE = 200;
const HALVINGS = 40;

/** No verdict is given, and a sweep drops nothing, on fewer seeds. */
export function fewestPairsOn(scale: Scale): number {
  return scale.isOpen ? FEWEST_PAIRS_ON_OPEN_SCALE : FEWEST_PAIRS;
}

/**
 * Whether B's scores have another mean than A's on the same seeds, by a betting confidence sequence
 * (Waudby-Smith and Ramdas, 2024). Its 95% holds for all counts at once, so it may be looked at after every pair.
 * No bet risks more than the worst pair on the scale would cost, so a rare disaster is allowed for before it comes.
 */
export class SequentialTest {
  readonly fewestPairs: number;
  private readonly differences = new Tally();
  /** Differences that agree in three digits are kept as their count and sum, so that memory stays flat. */
  private readonly groups = new Map<number, { count: number; sum: number }>();
  private low: number;
  private high: number;
  private onA = new Bets();
  private onB = new Bets();

  constructor(scale: Scale) {
    [this.low, this.high] = [scale.low, scale.high];
    this.fewestPairs = fewestPairsOn(scale);
  }

  add(a: number, b: number): void {
    if (Math.min(a, b) < this.low || Math.max(a, b) > this.high) {
      [this.low, this.high] = [Math.min(this.low, a, b), Math.max(this.high, a, b)];
      // The earlier bets were too bold for this scale, so their winnings do not stand.
      [this.onA, this.onB] = [this.betsOn(-1, 0), this.betsOn(1, 0)];
    }
    const difference = b - a;
    this.differences.add(difference);
    // Rounding is slow, and most differences are small whole numbers.
    const key =
      Math.abs(difference) < 1000 && Number.isInteger(difference) ? difference : +difference.toPrecision(3);
    const group = this.groups.get(key) ?? this.groups.set(key, { count: 0, sum: 0 }).get(key)!;
    group.count++;
    group.sum += difference;
    if (difference === 0) return;
    this.onA.settle(-difference / this.width);
    this.onB.settle(difference / this.width);
  }

  /** Of B less A. */
  get mean(): number | null {
    return this.differences.mean;
  }

  /** 1 once B's mean is surely the higher, -1 once A's is, else 0. */
  get sign(): number {
    if (this.differences.count < this.fewestPairs) return 0;
    // Bets cannot win on the side that is behind.
    const side = Math.sign(this.differences.sum);
    return this.betsFor(side).haveWon() ? side : 0;
  }

  /** The mean differences that no bets have ruled out. It leaves out 0 just when there is a sign. */
  get interval(): Interval | null {
    if (this.differences.count < this.fewestPairs) return null;
    return [this.leastLead(1), 0 - this.leastLead(-1)];
  }

  /** About how many more pairs would give a sign if they went like these. Null if no batch is that long. */
  get pairsNeeded(): number | null {
    const { count, sum } = this.differences;
    const isEnough = (more: number): boolean => this.betsFor(Math.sign(sum)).haveWon(1 + more / count);
    if (sum === 0 || !isEnough(LIMITS.games - count)) return null;
    const more = Math.ceil(lastWhere(isEnough, LIMITS.games, 0));
    return Math.max(Number(more.toPrecision(2)), this.fewestPairs - count);
  }

  private get width(): number {
    return this.high - this.low;
  }

  private betsFor(side: number): Bets {
    return side > 0 ? this.onB : this.onA;
  }

  /** All pairs so far, as bets that B (side 1) or A (side -1) leads by more than `lead` in the mean. */
  private betsOn(side: number, lead: number): Bets {
    const bets = new Bets();
    for (const { count, sum } of this.groups.values())
      bets.settle(((side * sum) / count - lead) / (this.width + lead), count);
    return bets;
  }

  private leastLead(side: number): number {
    const lead = side * this.mean!;
    const [ruledOut, possible] = this.sign === side ? [0, lead] : [0 - this.width, Math.min(0, lead)];
    return lastWhere((tried) => this.betsOn(side, tried).haveWon(), ruledOut, possible);
  }
}

/** The last number on the way from `from` to `to` for which `holds` does. */
function lastWhere(holds: (value: number) => boolean, from: number, to: number): number {
  let [yes, no] = [from, to];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (yes + no) / 2;
    if (holds(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}
