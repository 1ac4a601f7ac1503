import { spawnSync } from 'node:child_process';
import { InputError, quote } from '../core/errors.ts';
import type { RunSettings } from '../core/settings.ts';
import { inSandbox, SANDBOX, sandboxAccount } from './build/sandbox.ts';
import { findProgram } from './build/toolchain.ts';
import type { Account } from './process/launch.ts';

/** How a user's bot, and its build, are held in. */
export interface Confinement extends Pick<RunSettings, 'sandbox' | 'memoryLimitMb' | 'user'> {
  /** A bot that is one file gets none of the source files beside it, as they are other people's. */
  readonly alone?: boolean;
}

/** Whether the bot runs from a read-only copy, with an environment of its own. */
export function isConfined({ sandbox, user }: Confinement): boolean {
  return sandbox === true || user !== undefined;
}

/** Refuses what this machine cannot give, and says what to install. */
export function checkConfinement(confinement: Confinement): void {
  if (confinement.sandbox) checkSandbox();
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

let provenCommand: string | undefined;

function checkSandbox(): void {
  if (process.platform !== 'linux')
    throw new InputError('the sandbox needs Linux, with bubblewrap installed');
  const trial = inSandbox(['/bin/true'], [{ from: '/bin', to: SANDBOX.botFolder }]);
  if (provenCommand === trial.join()) return;
  const { status, stderr, error } = spawnSync(trial[0]!, trial.slice(1), {
    encoding: 'utf8',
    timeout: 60_000,
  });
  if (status !== 0) {
    const cause = error?.message ?? (stderr.trim().split('\n')[0] || `exit code ${status}`);
    throw new InputError(
      `the sandbox does not work here (${cause}); install bubblewrap 0.8 or later and allow user namespaces, which Docker forbids by default`,
    );
  }
  provenCommand = trial.join();
}

function findAccount(user: string): Account {
  if (process.getuid?.() !== 0) throw new InputError('--user works only when Karst runs as root');
  const [uid, gid] = ['-u', '-g'].map((flag) => {
    const { status, stdout } = spawnSync(findProgram('id', '--user').path, [flag, '--', user], {
      encoding: 'utf8',
    });
    if (status === 0) return Number(stdout);
    throw new InputError(`there is no user ${quote(user)}; make one with useradd`);
  });
  if (!uid || !gid) throw new InputError(`--user takes an unprivileged user, which ${quote(user)} is not`);
  return { uid, gid };
}
