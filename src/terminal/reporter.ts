import { formatNumber, printable } from '../core/text.ts';
import type { Reporter } from '../course/reporter.ts';
import { notify } from '../system/notify.ts';
import { formatDuration, Progress } from './progress.ts';

const LOG_EVERY_MS = 15_000;

let bar: Progress | undefined;

/** Reports on stderr: with a bar in a terminal, and in a log file, as under nohup, with a line now and then. */
export const stderrReporter: Reporter = {
  say: (line) => (bar ? bar.print(process.stderr, `${printable(line)}\n`) : notify(line)),

  async during(unit, total, work, earlier = 0) {
    const own = new Progress(total, unit, earlier);
    const startedAt = performance.now();
    let [loggedAt, fresh] = [startedAt, 0];
    const advance = (count = 1): void => {
      own.advance(count);
      fresh += count;
      const now = performance.now();
      if (process.stderr.isTTY || now - loggedAt < LOG_EVERY_MS) return;
      loggedAt = now;
      const left = formatDuration(((now - startedAt) / fresh) * (total - earlier - fresh));
      notify(`${formatNumber(earlier + fresh)} of ${formatNumber(total)} ${unit}, ${left} left`);
    };
    bar = own;
    try {
      return await work(advance);
    } finally {
      own.stop();
      bar = undefined;
    }
  },
};
