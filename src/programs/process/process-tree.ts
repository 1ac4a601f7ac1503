import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const PRLIMIT = '/usr/bin/prlimit';

/** Enough to catch up with processes that fork while they are being killed. */
const KILL_ROUNDS = 20;

interface Lineage {
  readonly parent: number;
  readonly session: number;
  /** Tells a process from a later one that got the same id. */
  readonly bornAt: string;
  readonly isDead: boolean;
}

/** A process that leads its own session, and all that descend from it. Only Linux shows more than its group. */
export class ProcessTree {
  private readonly births = new Map<number, string>();
  private scannedAtPid = '';

  /** `strangers` are the processes from before the leader, which need no look. */
  constructor(
    private readonly mark: string,
    private readonly leader: number | undefined,
    private strangers: ReadonlySet<number> = new Set(),
  ) {}

  /** May still hold some that have ended. It costs little while the machine starts no process. */
  recentMembers(): number[] {
    const lastPid = readProcFile('sys/kernel/ns_last_pid');
    if (lastPid !== '' && lastPid === this.scannedAtPid) return [...this.births.keys()];
    this.scannedAtPid = lastPid;
    return this.members();
  }

  private members(): number[] {
    const members: number[] = [];
    const strangers = new Set<number>();
    for (const pid of listProcesses()) {
      if (this.includes(pid)) members.push(pid);
      else strangers.add(pid);
    }
    this.strangers = strangers;
    for (const pid of this.births.keys()) if (!members.includes(pid)) this.births.delete(pid);
    return members;
  }

  /** Gives the members that it reached. */
  signal(signal: NodeJS.Signals): number[] {
    // Listed first: a parent's death would cut its children loose.
    const members = this.members();
    if (this.leader !== undefined) send(-this.leader, signal);
    for (const pid of members) send(pid, signal);
    return members;
  }

  kill(): void {
    if (process.platform === 'win32') {
      spawnSync('taskkill', ['/pid', String(this.leader), '/t', '/f'], { windowsHide: true });
      return;
    }
    const killed = new Set<number>();
    for (let round = 0; round < KILL_ROUNDS; round++) {
      const before = killed.size;
      for (const pid of this.signal('SIGKILL')) killed.add(pid);
      if (killed.size === before) return;
    }
  }

  private includes(pid: number): boolean {
    if (pid <= 1 || this.strangers.has(pid)) return false;
    const lineage = readLineage(pid);
    if (!lineage || lineage.isDead) return false;
    const belongs =
      this.births.get(pid) === lineage.bornAt ||
      lineage.session === this.leader ||
      readProcFile(`${pid}/limits`).includes(` ${this.mark} `) ||
      this.includes(lineage.parent);
    if (belongs) this.births.set(pid, lineage.bornAt);
    return belongs;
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
  const canMark = existsSync(PRLIMIT) && /^Max file locks +\S+ +unlimited/m.test(readProcFile('self/limits'));
  return canMark ? [PRLIMIT, `--locks=${mark}:`, '--', ...command] : command;
}

export function listProcesses(): number[] {
  return process.platform === 'linux' ? readdirSync('/proc').map(Number).filter(Boolean) : [];
}

/** Empty where it cannot be read, as when its process is gone or is someone else's. */
export function readProcFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function readLineage(pid: number): Lineage | undefined {
  const stat = readProcFile(`${pid}/stat`);
  if (stat === '') return undefined;
  // The fields of proc(5) from the third on. The name before them may hold anything.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return {
    parent: Number(fields[1]),
    session: Number(fields[3]),
    bornAt: fields[19] ?? '',
    // A process whose first thread has ended looks like a zombie while the others run on.
    isDead: fields[0] === 'Z' && fields[17] === '1',
  };
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}
