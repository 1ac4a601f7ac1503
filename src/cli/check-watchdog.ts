import { Worker } from 'node:worker_threads';
import { InputError, messageOf } from '../core/errors.ts';
import { type CheckResult, skipped } from '../referee/check/suite.ts';
import { packageFile } from '../system/paths.ts';
import { Journal } from './check-journal.ts';
import type { CheckNews, CheckOrder } from './check-thread.part.ts';

const MEMORY_MB = 1024;

/** Runs the suite on a thread. If that hangs for `patience` seconds or dies, the check in hand fails. */
export function superviseSuite(
  order: CheckOrder,
  patience: number,
  report: (rules: string, result: CheckResult) => void,
): Promise<void> {
  const journal = new Journal();
  const thread = new Worker(packageFile('dist', 'check-thread.js'), {
    workerData: { order, memory: journal.memory },
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
    // What the game prints in thousands of trials would bury the results.
    stdout: true,
    stderr: true,
  });
  for (const stream of [thread.stdout, thread.stderr]) stream.resume();
  let rules = '';
  let waiting: { name: string; claim: string }[] = [];
  let [writes, quietSeconds] = [0, 0];
  let watchdog: NodeJS.Timeout | undefined;

  return new Promise<void>((resolve, reject) => {
    const giveUp = (cause: string): void => {
      const [current, ...rest] = waiting.splice(0);
      const name = typeof order.game === 'string' ? order.game : order.game.file;
      if (current) {
        report(rules, { ...current, status: 'failed', detail: cause, scenes: [journal.read() ?? []].flat() });
        for (const check of rest) report(rules, skipped(check, current.name));
        resolve();
      } else reject(new InputError(`${name}: the game does not load: ${cause}`));
    };
    const look = (): void => {
      quietSeconds = journal.writes === writes ? quietSeconds + 1 : 0;
      writes = journal.writes;
      if (quietSeconds >= patience)
        giveUp(
          `a call into the game has not returned after ${patience} s, so it may never end (see --patience)`,
        );
    };
    thread.on('error', (error) => giveUp(`the game's code broke down: ${messageOf(error)}`));
    thread.on('exit', () => giveUp('the game ended its thread, or waits for what never comes'));
    thread.on('message', (news: CheckNews) => {
      quietSeconds = 0;
      if (news.type === 'ready') watchdog = setInterval(look, 1000);
      else if (news.type === 'suite') [rules, waiting] = [news.title, [...news.checks]];
      else if (news.type === 'result' && waiting.shift()) report(rules, news.result);
      else if (news.type === 'unusable') reject(new InputError(news.message));
      else if (news.type === 'done') resolve();
    });
  }).finally(() => {
    clearInterval(watchdog);
    return thread.terminate();
  });
}
