import { formatNumber, printable } from '../../core/text.ts';
import { notify } from '../../system/notify.ts';
import { formatDuration, Progress } from '../../terminal/progress.ts';

const LOG_EVERY_MS = 15_000;

/** A bar in a terminal. In a log file, as under nohup, a line now and then. */
export class Meter {
  private readonly bar: Progress;
  private readonly startedAt = performance.now();
  private loggedAt = this.startedAt;
  private fresh = 0;

  constructor(
    private readonly total: number,
    private readonly unit: string,
    private readonly earlier = 0,
  ) {
    this.bar = new Progress(total, unit, earlier);
  }

  /** Passes over work that turned out not to be needed. */
  advanceTo(done: number): void {
    this.advance(done - this.earlier - this.fresh);
  }

  advance(count = 1): void {
    this.bar.advance(count);
    this.fresh += count;
    const now = performance.now();
    if (process.stderr.isTTY || now - this.loggedAt < LOG_EVERY_MS) return;
    this.loggedAt = now;
    const done = this.earlier + this.fresh;
    const left = formatDuration(((now - this.startedAt) / this.fresh) * (this.total - done));
    notify(`${formatNumber(done)} of ${formatNumber(this.total)} ${this.unit}, ${left} left`);
  }

  notify(line: string): void {
    this.bar.print(process.stderr, `${printable(line)}\n`);
  }

  /** Takes the bar away when `work` ends, however it does. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } finally {
      this.bar.stop();
    }
  }
}
