// How a program is started and ended on Windows, which has no process groups and no `#!` lines.

import { type ChildProcess, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import type * as Koffi from 'koffi';
import { loadNative } from '../../system/native.ts';

interface Start {
  readonly command: string;
  readonly args: string[];
  readonly options: { readonly windowsVerbatimArguments?: boolean };
}

export const isBatchFile = (path: string): boolean => /\.(bat|cmd)$/i.test(path);

/** What to hand to `spawn`. A batch file needs cmd.exe, and cross-spawn quotes its words for that. */
export function startOf([program = '', ...args]: readonly string[], cwd = '.'): Start {
  if (process.platform !== 'win32' || !isBatchFile(program)) return { command: program, args, options: {} };
  const { _parse }: { _parse(command: string, args: string[]): Start } = createRequire(import.meta.url)(
    'cross-spawn',
  );
  const start = _parse(program === basename(program) ? program : resolve(cwd, program), args);
  // Without /q each of its lines is echoed among the bot's answers.
  return { ...start, args: ['/q', ...start.args] };
}

const PROCESS_SET_QUOTA_AND_TERMINATE = 0x101;
/** JOBOBJECT_EXTENDED_LIMIT_INFORMATION: its class, its size, and the place of its flags. */
const LIMITS = { kind: 9, bytes: process.arch === 'ia32' ? 112 : 144, flagsAt: 16 } as const;
/** Ends all in the job when its handle closes, as it does when Karst is killed; and shows no dialog at a crash. */
const KILL_ON_CLOSE_AND_DIE_QUIETLY = 0x2400;

type Enclose = (pid: number) => (() => void) | undefined;

let enclose: Enclose | undefined;

/**
 * Call before a program is started, and its result with the child at once after. That gives the function which
 * ends the child with all that it has started, also after their parents have gone.
 */
export function prepareJob(): (child: ChildProcess) => () => void {
  enclose ??= loadJobs();
  const inJob = enclose;
  return (child) =>
    inJob(child.pid!) ??
    ((): void => {
      // This follows parents, so it needs the first alive. The id of one that has ended may be another's.
      if (child.exitCode === null && child.signalCode === null)
        spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
    });
}

/** Node puts its children in a job too, but lets their children leave it. */
function loadJobs(): Enclose {
  let kernel: ReturnType<typeof Koffi.load>;
  try {
    kernel = loadNative<typeof Koffi>('koffi', 'a job object').load('kernel32.dll');
  } catch {
    return () => undefined;
  }
  const create = kernel.func('void * __stdcall CreateJobObjectW(void *, void *)');
  const limit = kernel.func('int __stdcall SetInformationJobObject(void *, int, void *, uint32_t)');
  const open = kernel.func('void * __stdcall OpenProcess(uint32_t, int, uint32_t)');
  const assign = kernel.func('int __stdcall AssignProcessToJobObject(void *, void *)');
  const close = kernel.func('int __stdcall CloseHandle(void *)');
  const limits = Buffer.alloc(LIMITS.bytes);
  limits.writeUInt32LE(KILL_ON_CLOSE_AND_DIE_QUIETLY, LIMITS.flagsAt);
  return (pid) => {
    const job: unknown = create(null, null);
    const child: unknown = open(PROCESS_SET_QUOTA_AND_TERMINATE, 0, pid);
    const isIn = job && child && limit(job, LIMITS.kind, limits, limits.length) && assign(job, child);
    if (child) close(child);
    if (isIn) return (): void => close(job);
    if (job) close(job);
    return undefined;
  };
}

const CRASHES: Readonly<Record<number, string>> = {
  3221225477: 'an access violation',
  3221225620: 'a division by zero',
  3221225725: 'a stack overflow',
  3221225781: 'a DLL that it needs is missing',
  3221225785: 'a DLL that it needs is of another version',
  3221226505: 'it aborted',
};

/** Windows tells of a crash by the exit code. */
export const crashOf = (code: number): string | undefined => CRASHES[code];
