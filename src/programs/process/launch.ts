import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { packageFile } from '../../system/paths.ts';
import { listProcesses, marked, newMark, ProcessTree } from './process-tree.ts';

/** How to start a program, as plain JSON. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** Whether it also gets the user's own environment. */
  readonly inheritsEnv: boolean;
  readonly account?: Account;
  readonly memoryLimitMb?: number;
}

export interface Account {
  readonly uid: number;
  readonly gid: number;
}

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly tree: ProcessTree;
  /** Settles once it has ended and its output is read, with words such as "exited with code 1". */
  readonly ended: Promise<string>;
  /** Ends it with all its descendants. */
  kill(): void;
}

export const SUCCESS = 'exited with code 0';

/** How long output is awaited after an exit, should something that escaped hold the pipes open. */
const DRAIN_MS = 1000;

// npm, sudo and shells put Karst's own command line, seeds and all, into these. Without PYTHONUNBUFFERED, a
// missing flush shows at home and not first in a tournament.
const WITHHELD = /^(npm_.*|KARST_.*|SUDO_COMMAND|SSH_ORIGINAL_COMMAND|_|PYTHONUNBUFFERED)$/i;

/** Starts a program such that neither it nor a descendant outlives it, this thread or this process. */
export function launch({ command, cwd, env, inheritsEnv, account }: Launch): Running {
  const mark = newMark();
  const [program = '', ...args] = marked(command, mark);
  const inherited = inheritsEnv ? Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)) : [];
  const strangers = new Set(listProcesses());
  tellOrphanKiller(`watch ${mark}`);
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    detached: process.platform !== 'win32',
    windowsHide: true,
    ...account,
  });
  if (child.pid) tellOrphanKiller(`watch ${mark} ${child.pid}`);
  const tree = new ProcessTree(mark, child.pid, strangers);

  let isKilled = false;
  const kill = (): void => {
    // Only once, as the leader's id may later be another's.
    if (isKilled) return;
    isKilled = true;
    tree.kill();
    tellOrphanKiller(`forget ${mark}`);
  };

  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => {
      kill();
      resolve(`could not be started (${error.message})`);
    });
    child.on('exit', (code, signal) => {
      kill();
      const drain = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, DRAIN_MS);
      child.on('close', () => {
        clearTimeout(drain);
        resolve(describeExit(code, signal));
      });
    });
  });
  // A broken pipe means an exit, which is reported as such.
  for (const stream of child.stdio) stream?.on('error', () => {});
  return { child, tree, ended, kill };
}

function describeExit(code: number | null, signal: string | null): string {
  if (signal) return `was killed by ${signal}`;
  // Shells and the sandbox pass a signal on as 128 plus its number.
  const passedOn = Object.entries(constants.signals).find(([, number]) => number + 128 === code);
  return `exited with code ${code}${passedOn ? ` (${passedOn[0]})` : ''}`;
}

let orphanKiller: Socket | undefined;

function tellOrphanKiller(line: string): void {
  if (!orphanKiller?.writable) {
    const child = spawn(process.execPath, [packageFile('dist', 'orphan-killer.js')], {
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { ...process.env, NODE_OPTIONS: '' },
      detached: true,
      windowsHide: true,
    });
    child.on('error', () => {}).unref();
    orphanKiller = (child.stdin as Socket).on('error', () => {}).unref();
  }
  orphanKiller.write(`${line}\n`);
}
