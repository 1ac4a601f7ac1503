import { LIMITS } from '../../core/limits.ts';
import type { ForfeitStatus } from '../../referee/forfeit.ts';
import type { Verdict } from '../../referee/match.ts';
import type { LogEntry } from '../../referee/replay.ts';
import type { Fault, Job, Word } from './jobs.ts';

const WATCH_MS = 250;
/** So that a bot that is merely late is timed out by the referee, which has the exact figure. */
const GRACE_MS = 1000;

/** How a game went, as far as the worker got. */
export interface Played {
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
export class Lane {
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  play(job: Job): Promise<Played> {
    this.worker ??= new Worker(new URL('./bench.worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    const played: Played = { actions: [], logs: [] };
    let deadline = Number.POSITIVE_INFINITY;
    let isStartUp = false;

    return new Promise((resolve) => {
      const finish = (ending: Partial<Played>): void => {
        clearInterval(watchdog);
        worker.onmessage = null;
        this.abandon = undefined;
        if (!ending.outcome) this.stop();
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
      worker.onmessage = ({ data: word }: MessageEvent<Word>) => {
        if (word.type === 'progress') {
          played.actions.push(...word.actions);
          deadline = performance.now() + (word.allowedMs ?? Number.POSITIVE_INFINITY) + GRACE_MS;
          isStartUp = word.isStartUp ?? false;
        } else if (word.type === 'log') played.logs.push(word.entry);
        else if (word.type === 'done') finish({ outcome: word.outcome, fault: word.fault });
        else if (word.type === 'fault') {
          finish({ status: 'crash', fault: word.fault, isUnplayable: word.isUnplayable });
        }
      };
      worker.postMessage(job);
    });
  }

  /** Ends the worker. A game under way is given as far as it got. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon?.();
  }
}
