import type { Executor, Job } from '../../arena/executor.ts';
import { LIMITS } from '../../core/limits.ts';
import type { ForfeitStatus } from '../../referee/forfeit.ts';
import type { Verdict } from '../../referee/match.ts';
import type { LogEntry } from '../../referee/replay.ts';
import { ownGameUrls } from '../shell/own-games.ts';
import type { BenchBot, Fault, FromWorker, ToWorker } from './worker-messages.ts';

const WATCH_MS = 250;
/** So that a bot that is merely late is timed out by the referee, which has the exact figure. */
const GRACE_MS = 1000;

/** How a game went, as far as the worker got. */
export interface Attempt {
  readonly actions: unknown[];
  readonly logs: LogEntry[];
  /** Absent where the worker had to be ended. */
  outcome?: Verdict;
  /** Why it had to be ended. Absent where that was the user's wish. */
  status?: ForfeitStatus;
  fault?: Fault;
  /** The code does not load, so no other seed will do better. */
  isUnplayable?: boolean;
}

/** As much of a log as the command line keeps. */
function endOf(logs: readonly LogEntry[]): LogEntry[] {
  const kept: LogEntry[] = [];
  for (let index = logs.length - 1, room = LIMITS.stderrBytes; index >= 0 && room > 0; index--) {
    const entry = logs[index]!;
    kept.push({ ...entry, text: entry.text.slice(-room) });
    room -= entry.text.length;
  }
  return kept.reverse();
}

/** Plays one game at a time in a worker, which is replaced whenever it hangs or breaks. */
export class WorkerExecutor implements Executor<BenchBot, Attempt> {
  readonly capacity = 1;
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  /** A game under way is given as far as it got. */
  async close(): Promise<void> {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon?.();
  }

  play(job: Job<BenchBot>): Promise<Attempt> {
    this.worker ??= new Worker(new URL('./bench.worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    const played: Attempt = { actions: [], logs: [] };
    let deadline = Number.POSITIVE_INFINITY;
    let isStartUp = false;

    return new Promise((resolve) => {
      const finish = (ending: Partial<Attempt>): void => {
        clearInterval(watchdog);
        worker.onmessage = null;
        this.abandon = undefined;
        if (!ending.outcome) void this.close();
        resolve({ ...played, logs: endOf(played.logs), ...ending });
      };
      const watchdog = setInterval(() => {
        if (performance.now() < deadline) return;
        const cause = isStartUp
          ? `did not start within ${LIMITS.startUpMs / 1000} s`
          : 'used up its thinking time';
        finish({ status: 'timeout', fault: { message: `The bot ${cause}. Is it in an endless loop?` } });
      }, WATCH_MS);

      this.abandon = () => finish({});
      worker.onerror = () =>
        finish({
          fault: { message: 'The worker did not load. Try reloading the page.' },
          isUnplayable: true,
        });
      worker.onmessage = ({ data: message }: MessageEvent<FromWorker>) => {
        if (message.type === 'progress') {
          played.actions.push(...message.actions);
          deadline = performance.now() + (message.allowedMs ?? Number.POSITIVE_INFINITY) + GRACE_MS;
          isStartUp = message.isStartUp ?? false;
        } else if (message.type === 'log') played.logs.push(message.entry);
        else if (message.type === 'done') finish({ outcome: message.outcome, fault: message.fault });
        else if (message.type === 'fault') {
          finish({ status: 'crash', fault: message.fault, isUnplayable: message.isUnplayable });
        }
      };
      worker.postMessage({ job, gameUrls: ownGameUrls() } satisfies ToWorker);
    });
  }
}
