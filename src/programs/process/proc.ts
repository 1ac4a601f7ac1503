// Reads Linux's /proc. On other systems all of it comes out empty.

import { openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { RetryableError } from '../../core/errors.ts';
import { describeFileError, isMachineFault } from '../../system/file-errors.ts';

/** The unit of the times in /proc, which is the same on every architecture that Node runs on. */
const TICK_MS = 10;

export interface ProcessStat {
  readonly state: string;
  readonly parent: number;
  readonly group: number;
  readonly session: number;
  readonly threads: number;
  /** With that of its threads that have ended. */
  readonly cpuMs: number;
  /** Of the children that it has waited for. */
  readonly childrenCpuMs: number;
  /** Tells a process from a later one that got the same id. */
  readonly bornAt: string;
}

/** A process may be gone or someone else's. But a read that fails for want of descriptors must not look like that. */
function orElse<Value>(absent: Value, read: () => Value): Value {
  // Elsewhere a /proc is another thing, or under Wine that of another system.
  if (process.platform !== 'linux') return absent;
  try {
    return read();
  } catch (error) {
    if (!isMachineFault(error)) return absent;
    throw new RetryableError(`cannot watch a bot: ${describeFileError(error)}`);
  }
}

export function readProcFile(path: string): string {
  return orElse('', () => readFileSync(`/proc/${path}`, 'utf8'));
}

/** The numbered entries of a folder, such as `1/task`. */
export function listIds(folder: string): number[] {
  return orElse([], () => readdirSync(`/proc/${folder}`).map(Number).filter(Number.isInteger));
}

export function listProcesses(): number[] {
  return listIds('');
}

/** `path` is a process's id, or a thread's folder. */
export function readStat(path: number | string): ProcessStat | undefined {
  return parseStat(readProcFile(`${path}/stat`));
}

export function parseStat(stat: string): ProcessStat | undefined {
  // The fields of proc(5) from the third on. The name before them may hold anything.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 21);
  if (fields.length < 21) return undefined;
  const at = (index: number): number => Number(fields[index]);
  return {
    state: fields[0]!,
    parent: at(1),
    group: at(2),
    session: at(3),
    threads: at(17),
    cpuMs: (at(11) + at(12)) * TICK_MS,
    childrenCpuMs: (at(13) + at(14)) * TICK_MS,
    bornAt: fields[19]!,
  };
}

export interface ThreadTimes {
  readonly cpuMs: number;
  /** The time in which it was ready to run but had no core. A wait shows only once it is over. */
  readonly waitMs: number;
}

export function readThreadTimes(folder: string): ThreadTimes | undefined {
  const [cpuNs, waitNs] = readProcFile(`${folder}/schedstat`).split(' ');
  return waitNs === undefined ? undefined : { cpuMs: Number(cpuNs) / 1e6, waitMs: Number(waitNs) / 1e6 };
}

const scratch = Buffer.alloc(256);

/** For the start of a file that is read again and again, at a third of the cost. */
function keptOpen(path: string): () => string {
  let descriptor: number | undefined;
  return (): string => {
    descriptor ??= orElse(-1, () => openSync(`/proc/${path}`, 'r'));
    if (descriptor < 0) return '';
    return scratch.toString('latin1', 0, readSync(descriptor, scratch, 0, scratch.length, 0));
  };
}

/** Changes whenever the machine starts a process or a thread. */
export const readLastPid = keptOpen('sys/kernel/ns_last_pid');

const readOwnTimes = keptOpen('thread-self/schedstat');

/** How long this thread has waited for a core. */
export function readOwnWaitMs(): number {
  return Number(readOwnTimes().split(' ')[1] ?? 0) / 1e6;
}

const readCpuTotals = keptOpen('stat');

/** How long the host of a virtual machine has kept its cores from running. */
export function readStolenMs(): number {
  return Number(readCpuTotals().split(/ +/)[8] ?? 0) * TICK_MS;
}

/** The figure after a name, in a file such as `status` or `meminfo`. */
export function figureIn(text: string, name: string): number | undefined {
  const at = text.indexOf(`\n${name}`);
  return at < 0 ? undefined : Number.parseInt(text.slice(at + name.length + 1), 10);
}
