import { spawnSync } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import { InputError, MachineError, quote } from '../core/errors.ts';
import type { RunSettings } from '../core/settings.ts';
import { describeFileError } from '../system/file-errors.ts';
import { SANDBOX, sandboxAccount } from './build/sandbox.ts';
import { proveSandbox } from './build/sandbox-trial.ts';
import { findProgram } from './build/toolchains/find-program.ts';
import type { Account } from './process/launch.ts';

/** How a user's bot, and its build, are held in. */
export interface Confinement extends Pick<RunSettings, 'sandbox' | 'memoryLimitMb' | 'user'> {
  /** A bot that is one file gets none of the source files beside it, as they are other people's. */
  readonly alone?: boolean;
}

/** What Karst itself needs of a container, with room for a bot to overshoot its limit before that is seen. */
const OWN_MEMORY_MB = 384;
/** A JVM or a Node still starts in this. */
const LEAST_MEMORY_MB = 128;

/** What is left for bots of the memory of the container, or else of the machine. */
export function memoryForBotsMb(
  wholeMb = Math.min(process.constrainedMemory() || Infinity, totalmem()) / 2 ** 20,
): number {
  return Math.max(LEAST_MEMORY_MB, Math.floor(wholeMb) - OWN_MEMORY_MB);
}

/** For a bot or a build that is given no limit. Under `--user`, which is for containers, it must fit. */
export function usualMemoryMb({ sandbox, user }: Confinement, spareMb?: number): number | undefined {
  if (sandbox) return SANDBOX.memoryLimitMb;
  if (user === undefined || process.platform !== 'linux') return undefined;
  return Math.min(SANDBOX.memoryLimitMb, spareMb ?? memoryForBotsMb());
}

/** Under `--user`: the limit on memory spelt out, and as many jobs as then fit. */
export function withinMemory(settings: RunSettings, spareMb = memoryForBotsMb()): RunSettings {
  if (settings.user === undefined || process.platform !== 'linux') return settings;
  const { memoryLimitMb = usualMemoryMb(settings, spareMb)! } = settings;
  const fitting = Math.max(1, Math.floor(spareMb / memoryLimitMb));
  return { ...settings, memoryLimitMb, jobs: settings.jobs ?? Math.min(fitting, availableParallelism()) };
}

/** Whether the bot runs from a read-only copy, with an environment of its own. */
export function isConfined({ sandbox, user }: Confinement): boolean {
  return sandbox === true || user !== undefined;
}

/** Refuses what this machine cannot give, and says what to install. */
export function checkConfinement(confinement: Confinement): void {
  if (confinement.sandbox) proveSandbox();
  else if (confinement.user !== undefined) findAccount(confinement.user);
  if (confinement.memoryLimitMb === undefined) return;
  if (process.platform !== 'linux') throw new InputError('--memory-limit works only on Linux');
  findProgram('prlimit', '--memory-limit');
}

/** Whom a confined bot runs as, if not as the user. */
export function accountFor({ sandbox, user }: Confinement): Account | undefined {
  if (sandbox) return sandboxAccount();
  return user === undefined ? undefined : findAccount(user);
}

function findAccount(user: string): Account {
  if (process.getuid?.() !== 0) throw new InputError('--user works only when Karst runs as root');
  const [uid, gid] = ['-u', '-g'].map((flag) => {
    const { status, stdout, error } = spawnSync(findProgram('id', '--user').path, [flag, '--', user], {
      encoding: 'utf8',
    });
    if (error) throw new MachineError(`cannot look up the user ${quote(user)}: ${describeFileError(error)}`);
    if (status === 0) return Number(stdout);
    throw new InputError(`there is no user ${quote(user)}; make one with useradd`);
  });
  if (!uid || !gid) throw new InputError(`--user takes an unprivileged user, which ${quote(user)} is not`);
  return { uid, gid };
}
