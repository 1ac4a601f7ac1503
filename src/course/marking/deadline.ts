/** For writing the results and leaving, also on half a core. */
const WRAP_UP_MS = 2000;
const MOST_WRAP_UP_SHARE = 0.2;

/** When a marking must stop playing: so many seconds after the program started, or once it has ended. */
export class Deadline {
  /** Whether the time ran out. Builds and games may then be left running, so the program must exit. */
  hasPassed = false;
  private hasEnded = false;
  private readonly passing: Promise<undefined> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(readonly seconds?: number) {
    if (seconds === undefined) return;
    const stopAtMs = seconds * 1000 - Math.min(WRAP_UP_MS, seconds * 1000 * MOST_WRAP_UP_SHARE);
    this.passing = new Promise((resolve) => {
      const pass = (): void => {
        this.hasPassed = true;
        resolve(undefined);
      };
      this.timer = setTimeout(pass, Math.max(0, stopAtMs - performance.now())).unref();
    });
  }

  get isOver(): boolean {
    return this.hasPassed || this.hasEnded;
  }

  /** Undefined if the time runs out first. */
  within<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return this.passing ? Promise.race([work, this.passing]) : work;
  }

  /** After a fault, this keeps the other students from starting more games. */
  end(): void {
    this.hasEnded = true;
    clearTimeout(this.timer);
  }
}
