import { SingleBar } from 'cli-progress';
import { formatNumber } from '../core/text.ts';

const SAVE_CURSOR = '\x1b7';
const CLEAR_LINE = '\r\x1b[2K';

/** A bar with the time left, on stderr. It shows only in a terminal. */
export class Progress {
  private readonly bar: SingleBar | undefined;

  /** `done` is the work of an earlier run, which says nothing of this run's pace. */
  constructor(total: number, unit: string, done = 0) {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    const startedAt = performance.now();
    this.bar = new SingleBar({
      stream: process.stderr,
      clearOnComplete: true,
      forceRedraw: true,
      // Left alone, the library turns wrapping off, and Ctrl-C would leave it so.
      linewrap: true,
      format: (_, { value }) => {
        const filled = Math.round((24 * value) / Math.max(1, total));
        const msLeft = ((performance.now() - startedAt) / (value - done)) * (total - value);
        const left = value > done ? `, ${formatDuration(msLeft)} left` : '';
        return `${'█'.repeat(filled)}${'░'.repeat(24 - filled)} ${formatNumber(value)} of ${formatNumber(total)} ${unit}${left}`;
      },
    });
    this.bar.start(total, done);
  }

  advance(count = 1): void {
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

export function formatDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
