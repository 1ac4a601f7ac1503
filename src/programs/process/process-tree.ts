import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { listProcesses, type ProcessStat, readLastPid, readProcFile, readStat } from './proc.ts';

const PRLIMIT = '/usr/bin/prlimit';

/** Enough to catch up with processes that fork while they are being killed. */
const KILL_ROUNDS = 20;
/** A process gets its id a moment before it shows, so a scan can miss one. */
const RESCAN_MS = 100;

/** A process that leads its own session, and all that descend from it. Only Linux shows more than its group. */
export class ProcessTree {
  private members = new Map<number, ProcessStat>();
  private own: readonly number[] = [];
  /** The process groups of those. */
  private groups: readonly number[] = [];
  private scannedAtPid = '';
  private scannedAt = 0;

  /**
   * `strangers` are the processes from before the leader, which need no look. With `isSandbox`, the leader's
   * session holds only the sandbox's own processes.
   */
  constructor(
    private readonly mark: string,
    private readonly leader: number | undefined,
    private strangers: ReadonlySet<number> = new Set(),
    private readonly isSandbox = false,
  ) {}

  /** The program's own processes. Some may have ended. It costs little while the machine starts no process. */
  recentMembers(): readonly number[] {
    const lastPid = readLastPid();
    const now = performance.now();
    if (lastPid === '' || lastPid !== this.scannedAtPid || now - this.scannedAt > RESCAN_MS) {
      this.scan();
      this.scannedAtPid = lastPid;
      this.scannedAt = now;
    }
    return this.own;
  }

  setPaused(isPaused: boolean): void {
    // By groups, which takes in a child that is just being born.
    const groups = this.recentMembers().length > 0 || this.leader === undefined ? this.groups : [this.leader];
    for (const group of groups) send(-group, isPaused ? 'SIGSTOP' : 'SIGCONT');
  }

  kill(): void {
    const killed = new Set<number>();
    for (let round = 0; round < KILL_ROUNDS; round++) {
      const before = killed.size;
      try {
        // Listed first: a parent's death would cut its children loose.
        this.scan();
      } catch {
        // With no descriptors left, those that are known must do.
      }
      if (this.leader !== undefined) send(-this.leader, 'SIGKILL');
      for (const pid of this.members.keys()) {
        send(pid, 'SIGKILL');
        killed.add(pid);
      }
      if (killed.size === before) return;
    }
  }

  private scan(): void {
    const members = new Map<number, ProcessStat>();
    const strangers = new Set<number>();
    const includes = (pid: number): boolean => {
      if (members.has(pid)) return true;
      if (pid <= 1 || this.strangers.has(pid)) return false;
      const stat = readStat(pid);
      // A process whose first thread has ended looks like a zombie while the others run on.
      if (!stat || (stat.state === 'Z' && stat.threads === 1)) return false;
      const belongs =
        this.members.get(pid)?.bornAt === stat.bornAt ||
        stat.session === this.leader ||
        includes(stat.parent) ||
        (!this.isSandbox && readProcFile(`${pid}/limits`).includes(` ${this.mark} `));
      if (belongs) members.set(pid, stat);
      return belongs;
    };
    for (const pid of listProcesses()) if (!includes(pid)) strangers.add(pid);
    this.members = members;
    this.strangers = strangers;
    const own = [...members].filter(([, { session }]) => !this.isSandbox || session !== this.leader);
    this.own = own.map(([pid]) => pid);
    this.groups = [...new Set(own.map(([, { group }]) => group))];
  }
}

export function newMark(): string {
  return String(randomInt(10 ** 14, 2 * 10 ** 14));
}

/**
 * Marks all that a command starts, a daemon with a session and an environment of its own too. The mark is the
 * limit on file locks, which every process inherits and the kernel ignores.
 */
export function marked(command: readonly string[], mark: string): readonly string[] {
  const canMark = /^Max file locks +\S+ +unlimited/m.test(readProcFile('self/limits')) && existsSync(PRLIMIT);
  return canMark ? [PRLIMIT, `--locks=${mark}:`, '--', ...command] : command;
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}
