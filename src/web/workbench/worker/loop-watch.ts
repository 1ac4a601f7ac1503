import { SLOW_MS } from './program.ts';

const LOOK_MS = 100;
const MOST_ROUNDS = 1024;

/** Finds the loop in which a slow turn is stuck. `compile` makes the user's loops report to it. */
export class LoopWatch {
  /**
   * By line, what the loop there has done since the last look: 1 where it has gone round, and where it was entered.
   * `turned[0]` counts the rounds down to the next `check`, as reading the clock in each would slow the bot.
   */
  readonly turned: Int32Array;
  readonly entered: Int32Array;
  /** By line, the look before which its loop was last entered. */
  private readonly since: Int32Array;
  private looks = 0;
  private rounds = 1;
  private beganAt = 0;
  private checkedAt = 0;
  private lookedAt = 0;

  constructor(
    lines: number,
    private readonly onLoop: (line: number) => void,
  ) {
    const byLine = (): Int32Array => new Int32Array(lines + 1);
    [this.turned, this.entered, this.since] = [byLine(), byLine(), byLine()];
  }

  /** A request begins. */
  begin(): void {
    this.beganAt = performance.now();
    this.turned[0] = this.rounds = 1;
  }

  check(): void {
    const now = performance.now();
    this.rounds = now - this.checkedAt < 1 ? Math.min(MOST_ROUNDS, 2 * this.rounds) : 1;
    this.checkedAt = now;
    if (now - this.lookedAt >= LOOK_MS) this.look(now);
    this.turned[0] = this.rounds;
  }

  /** The loops inside an endless one are entered again and again, so it is the oldest that still goes round. */
  private look(now: number): void {
    const { turned, entered, since } = this;
    this.lookedAt = now;
    this.looks++;
    for (const line of entered.keys()) if (entered[line]) since[line] = this.looks;
    const going = [...turned.keys()].filter((line) => turned[line] === 1);
    if (now - this.beganAt > SLOW_MS) this.onLoop(going.reduce((a, b) => (since[b]! < since[a]! ? b : a)));
    turned.fill(0);
    entered.fill(0);
  }
}
