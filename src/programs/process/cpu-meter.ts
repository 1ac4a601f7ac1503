import { listIds, readStat, readThreadTimes, type ThreadTimes } from './proc.ts';

/** What a bot's processes did between two readings. */
export interface CpuUse {
  readonly cpuMs: number;
  /** How long its threads waited for a core, added up. */
  readonly waitMs: number;
  /** The part of that which lay before the earlier reading. */
  readonly earlierWaitMs: number;
  /** Whether it had the same processes at both readings. */
  readonly isSteady: boolean;
}

interface ThreadAccount extends ThreadTimes {
  /** Its CPU time when `restart` was last called. */
  readonly baseMs: number;
}

interface Account {
  readonly cpuMs: number;
  readonly childrenCpuMs: number;
  readonly threads: ReadonlyMap<number, ThreadAccount>;
}

const NEWBORN: Account = { cpuMs: 0, childrenCpuMs: 0, threads: new Map() };
const NEW_THREAD: ThreadAccount = { cpuMs: 0, waitMs: 0, baseMs: 0 };

/** Follows the kernel's accounts of some processes, through the births and deaths of threads and children. */
export class CpuMeter {
  /** Since `restart`: the CPU time of all threads, and of the one that had most. */
  totalMs = 0;
  busiestMs = 0;
  private accounts = new Map<number, Account>();
  /** Processes that have ended, until their parents take over their time. */
  private readonly ended = new Map<number, Account>();
  private handedOverMs = 0;

  restart(): void {
    this.totalMs = this.busiestMs = 0;
    for (const [pid, account] of this.accounts) {
      const threads = new Map([...account.threads].map(([id, own]) => [id, { ...own, baseMs: own.cpuMs }]));
      this.accounts.set(pid, { ...account, threads });
    }
  }

  /** `elapsedMs` is the time since the last reading. */
  read(pids: readonly number[], elapsedMs: number): CpuUse {
    const accounts = new Map<number, Account>();
    let [cpuMs, childrenCpuMs, waitMs, earlierWaitMs] = [0, 0, 0, 0];
    for (const pid of pids) {
      const stat = readStat(pid);
      if (!stat) continue;
      const before = this.accounts.get(pid) ?? NEWBORN;
      const threads = new Map<number, ThreadAccount>();
      let ownMs = before.cpuMs;
      for (const id of threadsOf(pid, stat.threads)) {
        const times = readThreadTimes(`${pid}/task/${id}`);
        if (!times) continue;
        const last = before.threads.get(id) ?? NEW_THREAD;
        const [ran, waited] = [
          Math.max(0, times.cpuMs - last.cpuMs),
          Math.max(0, times.waitMs - last.waitMs),
        ];
        ownMs += ran;
        waitMs += waited;
        earlierWaitMs = Math.max(earlierWaitMs, Math.min(waited, ran + waited - elapsedMs));
        this.busiestMs = Math.max(this.busiestMs, times.cpuMs - last.baseMs);
        threads.set(id, { ...times, baseMs: last.baseMs });
      }
      // The process's own figure is coarse, but has the threads that came and went unseen.
      ownMs = Math.max(ownMs, stat.cpuMs);
      cpuMs += ownMs - before.cpuMs;
      childrenCpuMs += Math.max(0, stat.childrenCpuMs - before.childrenCpuMs);
      accounts.set(pid, { cpuMs: ownMs, childrenCpuMs: stat.childrenCpuMs, threads });
    }
    const gone = [...this.accounts].filter(([pid]) => !accounts.has(pid));
    const isSteady = gone.length === 0 && accounts.size === this.accounts.size;
    this.accounts = accounts;
    for (const [pid, account] of gone) this.ended.set(pid, account);
    cpuMs += this.notYetCounted(childrenCpuMs);
    this.totalMs += cpuMs;
    return { cpuMs, waitMs, earlierWaitMs, isSteady };
  }

  /** Whether a thread is running, or would be if it had a core. */
  isRunnable(): boolean {
    return this.states().includes('R');
  }

  /** Whether every thread is seen to sleep of its own accord. */
  isAsleep(): boolean {
    const states = this.states();
    return states.length > 0 && states.every((state) => state === 'S');
  }

  private states(): (string | undefined)[] {
    return [...this.accounts].flatMap(([pid, { threads }]) =>
      [...threads.keys()].map((id) => readStat(`${pid}/task/${id}`)?.state),
    );
  }

  /** A child's time shows again in its parent's account, at the reading that finds it gone or at the next. */
  private notYetCounted(childrenCpuMs: number): number {
    const earlierMs = this.handedOverMs;
    this.handedOverMs = 0;
    for (const [pid, account] of this.ended) {
      if (readStat(pid)) continue;
      this.handedOverMs += account.cpuMs + account.childrenCpuMs;
      this.ended.delete(pid);
    }
    return Math.max(0, childrenCpuMs - earlierMs - this.handedOverMs);
  }
}

function threadsOf(pid: number, count: number): number[] {
  return count === 1 ? [pid] : listIds(`${pid}/task`);
}
