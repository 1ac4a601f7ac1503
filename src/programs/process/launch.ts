import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { BotError, MachineError, RetryableError } from '../../core/errors.ts';
import { decodeText } from '../../core/text.ts';
import { describeFileError, isMachineFault } from '../../system/file-errors.ts';
import { COMPLAINT_LENGTH } from '../last-words.ts';
import { offerToMemoryKiller } from './memory.ts';
import { tellOrphanKiller } from './orphans.ts';
import { figureIn, listProcesses, readProcFile } from './proc.ts';
import { marked, newMark, ProcessTree } from './process-tree.ts';
import { crashOf, prepareJob, startOf } from './windows.ts';

/** How to start a program, as plain JSON. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly account?: Account;
  readonly memoryLimitMb?: number;
  /**
   * A confined program gets none of the user's environment, and its command ends in `announced`. The command of a
   * sandbox starts the program in a session of its own.
   */
  readonly confinedBy?: 'sandbox' | 'account';
  readonly isBuild?: boolean;
  /** The folders in the cache that it runs from. */
  readonly copies?: readonly string[];
  /** Other paths that it needs, which were there when it was prepared. */
  readonly paths?: readonly string[];
  /** A run of its toolchain with nothing of the bot's, which must succeed on a sound machine. */
  readonly trial?: Trial;
}

export interface Trial extends Omit<Launch, 'trial'> {
  readonly program: string;
}

export interface Account {
  readonly uid: number;
  readonly gid: number;
}

/** How a program ended by itself, in words such as "exited with code 1"; or what the machine did to it. */
export type Exit = string | MachineError;

export interface Running {
  readonly child: Pick<ChildProcessWithoutNullStreams, 'stdin' | 'stdout' | 'stderr'>;
  readonly tree: ProcessTree;
  /** Settles once it has ended and its output is read. */
  readonly ended: Promise<Exit>;
  /** Ends it with all its descendants. */
  kill(): void;
}

export const SUCCESS = 'exited with code 0';

/** How long output is awaited after an exit, should something that escaped hold the pipes open. */
const DRAIN_MS = 1000;
const ULIMIT_FLAGS: Readonly<Record<string, string>> = { NPROC: '-u', FSIZE: '-f', DATA: '-d' };
const NO_MEMORY = 'the machine ran out of memory and ended a bot or a build; lower --jobs or --memory-limit';

// npm, sudo and shells put Karst's own command line, seeds and all, into these. Without PYTHONUNBUFFERED, a
// missing flush shows at home and not first in a tournament.
const WITHHELD = /^(npm_.*|KARST_.*|SUDO_COMMAND|SSH_ORIGINAL_COMMAND|_|PYTHONUNBUFFERED)$/i;

/** Says on descriptor 3 that the walls stand. What fails before that has run nothing of the bot's. */
export function announced(command: readonly string[]): string[] {
  return ['/bin/sh', '-c', 'echo >&3 && exec "$@" 3>&-', 'sh', ...command];
}

/**
 * Starts a program such that neither it nor a descendant outlives it, this thread or this process.
 * Rejects with a MachineError, or with a BotError where the program is no program.
 */
export async function launch(how: Launch): Promise<Running> {
  const mark = newMark();
  const isSandbox = how.confinedBy === 'sandbox';
  const strangers = new Set(listProcesses());
  const killsBefore = countMemoryKills();
  // A sandbox takes all that is in it along when it ends, and so needs no mark.
  const command = isSandbox ? how.command : marked(how.command, mark);
  const { child, endJob } = await start(command, how, mark);
  const tree = new ProcessTree(mark, child.pid, strangers, isSandbox);

  let hasBegun = how.confinedBy === undefined;
  let said = '';
  if (!hasBegun) {
    child.stdio[3]!.once('data', () => {
      hasBegun = true;
    });
    child.stderr.on('data', (chunk: Buffer) => {
      if (!hasBegun && said.length < COMPLAINT_LENGTH)
        said += decodeText(chunk.subarray(0, COMPLAINT_LENGTH));
    });
  }

  let isKilled = false;
  const kill = (): void => {
    // Only once, as the leader's id may later be another's.
    if (isKilled) return;
    isKilled = true;
    if (endJob) endJob();
    else tree.kill();
    tellOrphanKiller(`forget ${mark}`);
  };

  const exitOf = (code: number | null, signal: string | null, byKarst: boolean): Exit => {
    const words = describeExit(code, signal);
    const walls = isSandbox ? 'the sandbox' : "a bot's account";
    if (!hasBegun)
      return new RetryableError(`${walls} could not be set up: ${complaintIn(said) || `it ${words}`}`);
    if (byKarst) return words;
    // A compiler outlives the part of it that the kernel ends, and fails like any other.
    const mayBeKilled = words.includes('SIGKILL') || (how.isBuild && words !== SUCCESS);
    if (mayBeKilled && hasKilledForMemory(killsBefore)) return new MachineError(NO_MEMORY);
    // Nothing inside a sandbox can reach its outermost process.
    return isSandbox && signal ? new RetryableError(`a sandbox ${words} from outside`) : words;
  };

  const ended = new Promise<Exit>((resolve) => {
    child.on('exit', (code, signal) => {
      const byKarst = isKilled;
      kill();
      const giveUp = (): void => {
        for (const stream of child.stdio) stream?.destroy();
      };
      // Output that came while this thread was stopped is read before an immediate, but after a timer.
      const drain = setTimeout(() => setImmediate(giveUp), DRAIN_MS);
      child.on('close', () => {
        clearTimeout(drain);
        resolve(exitOf(code, signal, byKarst));
      });
    });
  });
  // A broken pipe means an exit, which is reported as such.
  for (const stream of child.stdio) stream?.on('error', () => {});
  return { child, tree, ended, kill };
}

async function start(
  words: readonly string[],
  { cwd, env, account, confinedBy }: Launch,
  mark: string,
): Promise<{ child: ChildProcessWithoutNullStreams; endJob?: () => void }> {
  const putInJob = process.platform === 'win32' ? prepareJob() : undefined;
  const inherited = confinedBy ? [] : Object.entries(process.env).filter(([name]) => !WITHHELD.test(name));
  tellOrphanKiller(`watch ${mark}`);
  try {
    const { command, args, options } = startOf(words, cwd);
    const child = spawn(command, args, {
      ...options,
      cwd,
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: Array(confinedBy ? 4 : 3).fill('pipe'),
      detached: process.platform !== 'win32',
      windowsHide: true,
      ...account,
    });
    // Rejects with the cause.
    if (child.pid === undefined) await once(child, 'spawn');
    const endJob = putInJob?.(child);
    tellOrphanKiller(`watch ${mark} ${child.pid}`);
    if (confinedBy === 'account') offerToMemoryKiller(child.pid!);
    return { child: child as ChildProcessWithoutNullStreams, endJob };
  } catch (error) {
    tellOrphanKiller(`forget ${mark}`);
    const cause = describeFileError(error);
    if (confinedBy || isMachineFault(error)) throw new RetryableError(`cannot start a process: ${cause}`);
    throw new BotError(`could not be started (${cause})`);
  }
}

function complaintIn(said: string): string {
  const line = said.trim().split('\n')[0]!;
  const flag = /NPROC|FSIZE|DATA/.exec(line)?.[0];
  return flag ? `${line}; raise the limit (ulimit ${ULIMIT_FLAGS[flag]})` : line;
}

function describeExit(code: number | null, signal: string | null): string {
  if (signal) return `was killed by ${signal}`;
  if (process.platform === 'win32')
    return `exited with code ${code}${crashOf(code!) ? ` (${crashOf(code!)})` : ''}`;
  // Shells and the sandbox pass a signal on as 128 plus its number.
  const passedOn = Object.entries(constants.signals).find(([, number]) => number + 128 === code);
  return `exited with code ${code}${passedOn ? ` (${passedOn[0]})` : ''}`;
}

function countMemoryKills(): number | undefined {
  return figureIn(readProcFile('vmstat'), 'oom_kill ');
}

function hasKilledForMemory(killsBefore: number | undefined): boolean {
  try {
    return countMemoryKills() !== killsBefore;
  } catch {
    // Only a machine that is short of something fails to tell.
    return true;
  }
}
