import { SLOW_MS } from './program.ts';

const LOOK_MS = 100;
const MOST_FUEL = 1024;

/** Finds the loop in which a slow turn is stuck. `compile` makes the user's loops report to it, by their lines. */
export class LoopWatch {
  /** Rises at each look. */
  time = 0;
  /** The time at which each loop was last entered, and at which it last went round. */
  readonly entered: Int32Array;
  readonly turned: Int32Array;
  /** Rounds to go until the next `check`, as reading the clock in each would slow the bot. */
  fuel = 0;
  private refill = 1;
  private beganAt = 0;
  private checkedAt = 0;
  private lookedAt = 0;

  constructor(
    lines: number,
    private readonly onLoop: (line: number) => void,
  ) {
    this.entered = new Int32Array(lines + 1);
    this.turned = new Int32Array(lines + 1);
  }

  /** A request begins. */
  begin(): void {
    this.beganAt = performance.now();
    this.fuel = this.refill = 1;
  }

  check(): void {
    const now = performance.now();
    this.fuel = this.refill = now - this.checkedAt < 1 ? Math.min(MOST_FUEL, 2 * this.refill) : 1;
    this.checkedAt = now;
    if (now - this.lookedAt < LOOK_MS) return;
    this.lookedAt = now;
    if (now - this.beganAt > SLOW_MS) this.onLoop(this.oldestLoop());
    this.time++;
  }

  /** Of those that still go round. The loops inside an endless one are entered again and again. */
  private oldestLoop(): number {
    const { entered, turned, time } = this;
    const going = [...turned.keys()].filter((line) => turned[line] === time);
    return going.reduce((a, b) => (entered[b]! < entered[a]! ? b : a));
  }
}
