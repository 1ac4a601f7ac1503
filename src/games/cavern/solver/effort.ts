const WORK_BETWEEN_LOOKS = 100_000;

/**
 * How long a search may go on. A unit of work takes some 15 ns, but it is counted and not timed, so that the
 * champion plays alike on every machine. Par adds a deadline.
 */
export class Effort {
  private spent = 0;
  private nextLook = 0;
  private isLate = false;

  constructor(
    private readonly limit: number,
    private readonly isPastDeadline: () => boolean = () => false,
    private readonly whole?: Effort,
  ) {}

  /** An allowance within this one. */
  part(limit: number): Effort {
    return new Effort(Math.min(limit, this.left), this.isPastDeadline, this);
  }

  spend(work: number): void {
    this.spent += work;
    this.whole?.spend(work);
  }

  get left(): number {
    return this.limit - this.spent;
  }

  get isOver(): boolean {
    if (this.spent >= this.nextLook && !this.isLate) {
      this.nextLook = this.spent + WORK_BETWEEN_LOOKS;
      this.isLate = this.isPastDeadline();
    }
    return this.isLate || this.left <= 0;
  }
}
