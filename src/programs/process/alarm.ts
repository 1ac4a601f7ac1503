/** A deadline that is cheap to move: its timer is set anew only if it would ring too late. */
export class Alarm {
  private deadline = Number.POSITIVE_INFINITY;
  private ringsAt = Number.POSITIVE_INFINITY;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onDue: () => void) {}

  /** Null is never. */
  set(ms: number | null): void {
    this.deadline = ms === null ? Number.POSITIVE_INFINITY : performance.now() + ms;
    if (this.deadline < this.ringsAt) this.wind();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.deadline = this.ringsAt = Number.POSITIVE_INFINITY;
  }

  private wind(): void {
    clearTimeout(this.timer);
    this.ringsAt = this.deadline;
    if (this.deadline === Number.POSITIVE_INFINITY) return;
    // Input that came while this thread was busy is read before an immediate, but after a timer.
    const ring = (): unknown => setImmediate(() => this.check());
    this.timer = setTimeout(ring, Math.max(1, this.deadline - performance.now())).unref();
  }

  private check(): void {
    if (performance.now() < this.deadline) {
      this.wind();
      return;
    }
    this.stop();
    this.onDue();
  }
}
