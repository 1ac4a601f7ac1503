import { SingleBar } from 'cli-progress';
import { formatNumber, printable } from '../core/text.ts';
import type { Reporter } from '../course/reporter.ts';
import { notify } from '../system/notify.ts';

const SAVE_CURSOR = '\x1b7';
const CLEAR_LINE = '\r\x1b[2K';

const LOG_EVERY_MS = 15_000;

/** A bar with the time left, on stderr. It shows only in a terminal. */
export class Progress {
  private readonly bar: SingleBar | undefined;
  private readonly startedAt = performance.now();
  private done: number;

  /** `earlier` is the work of an earlier run, which says nothing of this run's pace. */
  constructor(
    private readonly total: number,
    private readonly unit: string,
    private readonly earlier = 0,
  ) {
    this.done = earlier;
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    this.bar = new SingleBar({
      stream: process.stderr,
      clearOnComplete: true,
      forceRedraw: true,
      // Left alone, the library turns wrapping off, and Ctrl-C would leave it so.
      linewrap: true,
      format: () =>
        `${'█'.repeat(Math.round((24 * this.done) / Math.max(1, total))).padEnd(24, '░')} ${this.text}`,
    });
    this.start();
  }

  /** Shows the bar, also again after `stop`. */
  start(): void {
    this.bar?.start(this.total, this.done);
  }

  get text(): string {
    const { done, earlier, total } = this;
    const msLeft = ((performance.now() - this.startedAt) / (done - earlier)) * (total - done);
    const left = done > earlier ? `, ${formatDuration(msLeft)} left` : '';
    return `${formatNumber(done)} of ${formatNumber(total)} ${this.unit}${left}`;
  }

  advance(count = 1): void {
    this.done += count;
    this.bar?.increment(count);
  }

  /** Writes whole lines without mixing them up with the bar. */
  print(stream: NodeJS.WriteStream, text: string): void {
    if (text === '') return;
    if (this.bar?.isActive && stream.isTTY) process.stderr.write(CLEAR_LINE);
    stream.write(text);
  }

  stop(): void {
    // The library goes back to the cursor that it saved at the start, over all that was printed since.
    if (this.bar?.isActive) process.stderr.write(SAVE_CURSOR);
    this.bar?.stop();
  }
}

let shown: Progress | undefined;

/** Reports with a bar in a terminal. In a log file, as under nohup, it writes a line now and then. */
export const stderrReporter: Reporter = {
  say: (line) => (shown ? shown.print(process.stderr, `${printable(line)}\n`) : notify(line)),
  during(unit, total, work, earlier) {
    const progress = new Progress(total, unit, earlier);
    const log = setInterval(() => process.stderr.isTTY || notify(progress.text), LOG_EVERY_MS);
    shown = progress;
    return work((count) => progress.advance(count)).finally(() => {
      clearInterval(log);
      progress.stop();
    });
  },
};

function formatDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
