import type { Executor, Job } from '../../../arena/executor.ts';
import { messageOf } from '../../../core/errors.ts';
import { plural } from '../../../core/text.ts';
import type { Verdict } from '../../../referee/match.ts';
import type { LogEntry } from '../../../referee/replay.ts';
import { ownGameUrls } from '../../shell/own-games.ts';
import type { BenchBot, Doubt, Fault, FromWorker, LogTail, ToWorker } from '../worker/messages.ts';
import type { GameRecord } from './run.ts';
import { newWorker, PYTHON, WORKER_LOST } from './workers.ts';

const WATCH_MS = 250;
/** So that a bot that is merely late is timed out by the referee, which has the exact figure. */
const GRACE_MS = 1000;

/** How a game went, as far as the worker got. */
export interface Attempt extends GameRecord {
  readonly outcome?: Verdict;
  /** Why there is no outcome. The worker is then gone, and its other jobs are not played. */
  readonly cutBy?: 'user' | 'slow-turn' | 'timeout' | 'crash' | 'unplayable';
  readonly fault?: Fault;
}

/** The user's code, while it is running. */
export interface Thinking {
  readonly since: number;
  readonly allowedMs: number;
  readonly turn: number;
  /** That of the loop which it is in, once it has been slow for a while. */
  line?: number;
}

/** Plays games in a worker, and ends that where the user's code does not answer. */
export class WorkerExecutor implements Executor<BenchBot, Attempt> {
  readonly capacity = 1;
  thinking: Thinking | undefined;
  doubt: Doubt | undefined;
  private worker: Promise<Worker> | undefined;
  private cut: ((cutBy: Attempt['cutBy']) => void) | undefined;

  /** `patienceMs` is the longest that one turn is waited for. */
  constructor(private readonly patienceMs = Infinity) {}

  /** A game under way is given as far as it got. */
  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    this.cut?.('user');
    (await worker?.catch(() => undefined))?.terminate();
  }

  play(job: Job<BenchBot>): Promise<Attempt> {
    return new Promise((resolve) => {
      let played: Attempt;
      void this.playAll([job], (attempt) => {
        played = attempt;
      }).then(() => resolve(played));
    });
  }

  /** In their order, up to and with the first that is cut short. */
  playAll(jobs: readonly Job<BenchBot>[], onPlayed: (attempt: Attempt) => void): Promise<void> {
    const isPython = jobs[0]!.bots.some(({ source }) => source?.language === 'python');
    this.worker ??= isPython ? PYTHON.take() : Promise.resolve(newWorker());
    let record: GameRecord = { actions: [], logs: [], exchanges: [] };
    let tail: LogTail | undefined;
    let left = jobs.length;
    let isOver = false;

    return new Promise((resolve) => {
      const pass = (ending: Omit<Attempt, keyof GameRecord>): void => {
        // After the last job the worker only plays games again, and their fate is of no account.
        if (left-- > 0) onPlayed({ ...record, logs: withTail(record.logs, tail), ...ending });
        [record, tail] = [{ actions: [], logs: [], exchanges: [] }, undefined];
      };
      const finish = (isWorkerIdle: boolean): void => {
        if (isPython && isWorkerIdle) {
          PYTHON.giveBack(this.worker!);
          this.worker = undefined;
        }
        isOver = true;
        clearInterval(watchdog);
        this.cut = this.thinking = undefined;
        resolve();
      };
      const cut = (cutBy: Attempt['cutBy'], fault = this.whereStuck(cutBy), isWorkerIdle = false): void => {
        if (isOver) return;
        finish(isWorkerIdle);
        void this.close();
        pass({ cutBy, fault });
      };
      let overdue: Thinking | undefined;
      const watchdog = setInterval(() => {
        const { thinking, patienceMs } = this;
        const ms = performance.now() - (thinking?.since ?? 0);
        if (!thinking || ms <= Math.min(patienceMs, thinking.allowedMs + GRACE_MS)) return;
        // Only at the second look: if the page itself was busy, the answer may be waiting to be heard.
        if (overdue === thinking) cut(ms > patienceMs ? 'slow-turn' : 'timeout');
        overdue = thinking;
      }, WATCH_MS);

      const hear = (message: FromWorker): void => {
        for (const action of 'actions' in message ? message.actions : []) record.actions.push(action);
        if (message.type === 'running') {
          if (message.exchange) record.exchanges.push(message.exchange);
          const turn = record.actions.length + 1;
          this.thinking = { since: performance.now(), allowedMs: message.allowedMs ?? Infinity, turn };
        } else if (message.type === 'answered') {
          const asked = record.exchanges.at(-1);
          if (asked && message.answer !== undefined) asked.answer = message.answer;
          this.thinking = undefined;
        } else if (message.type === 'looping' && this.thinking) this.thinking.line = message.line;
        else if (message.type === 'log') record.logs.push(message.entry);
        else if (message.type === 'log-tail') tail = message.tail;
        else if (message.type === 'played') pass({ outcome: message.outcome, fault: message.fault });
        else if (message.type === 'unplayable') cut('unplayable', message.fault, true);
        else if (message.type === 'broken') cut('crash', message.fault);
        else if (message.type === 'finished') {
          this.doubt = message.doubt;
          finish(true);
        }
      };
      this.cut = cut;
      this.worker!.then(
        (worker) => {
          worker.onerror = () => cut('unplayable', { message: WORKER_LOST });
          worker.onmessage = ({ data }: MessageEvent<FromWorker>) => isOver || hear(data);
          if (!isOver) worker.postMessage({ type: 'play', jobs, gameUrls: ownGameUrls() } satisfies ToWorker);
        },
        (error: unknown) => cut('unplayable', { message: messageOf(error) }),
      );
    });
  }

  private whereStuck(cutBy: Attempt['cutBy']): Fault | undefined {
    const line = this.thinking?.line;
    const where = line ? 'was still in this loop' : 'had not answered';
    if (cutBy === 'user')
      return line ? { message: `The bot ${where} when you stopped it.`, line } : undefined;
    const when =
      cutBy === 'timeout' ? 'when its time was up' : `after ${this.patienceMs / 1000} s on one turn`;
    const hint = line
      ? 'If the loop is endless, see that each round brings it nearer to its end.'
      : undefined;
    return { message: `The bot ${where} ${when}.`, line, hint };
  }
}

function withTail(head: LogEntry[], tail: LogTail | undefined): LogEntry[] {
  if (!tail) return head;
  const text = `(This game's log is too long to keep whole: ${plural(tail.linesLeftOut, 'line')} left out here.)\n`;
  const gap = tail.linesLeftOut > 0 ? [{ ...(head.at(-1) ?? tail.entries[0]!), text }] : [];
  return [...head, ...gap, ...tail.entries];
}
