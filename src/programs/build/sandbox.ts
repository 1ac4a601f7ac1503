import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Account } from '../process/launch.ts';
import { findProgram, SYSTEM_FOLDERS } from './toolchain.ts';

export const SANDBOX = {
  /** Threads count too. */
  processes: 128,
  scratchBytes: 64 * 1024 * 1024,
  memoryLimitMb: 2048,
  botFolder: '/bot',
} as const;

/** The kernel holds root to no cap on processes, so root's bots run as `nobody`. */
export function sandboxAccount(): Account | undefined {
  return process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
}

export interface Mount {
  readonly from: string;
  readonly to: string;
  readonly isWritable?: boolean;
}

/** The parts of /etc that belong to toolchains. */
const SETTINGS =
  /^(alternatives|ld\.so\.(cache|conf|conf\.d)|java.*|python.*|perl|ruby.*|mono|crypto-policies)$/;

/** Wraps a command in bubblewrap, with the system's programs and `own` as its whole file system. */
export function inSandbox(command: readonly string[], own: readonly Mount[]): string[] {
  const account = sandboxAccount();
  const tools = ['bwrap', 'prlimit', ...(account ? ['setpriv'] : [])].map((name) =>
    findProgram(name, 'the sandbox'),
  );
  const [bwrap = '', , setpriv = ''] = tools.map(({ path }) => path);
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const system = [
    ...SYSTEM_FOLDERS,
    ...settings.map((name) => `/etc/${name}`),
    ...tools.flatMap(({ needs }) => needs),
  ];
  const mounts = [
    ...system.filter((path) => existsSync(path)).map((path) => ({ from: path, to: path })),
    ...own,
  ];
  const scratch = (path: string): string[] => ['--size', String(SANDBOX.scratchBytes), '--tmpfs', path];

  const confined = (visible: readonly Mount[]): string[] => [
    ...[bwrap, '--die-with-parent', '--unshare-all', '--unshare-user', '--cap-drop', 'ALL'],
    // With a user namespace of its own, a bot could mount scratch space of any size.
    ...['--disable-userns', '--hostname', 'sandbox', '--proc', '/proc', '--dev', '/dev'],
    ...[...scratch('/tmp'), ...scratch('/dev/shm'), ...visible.flatMap(bind)],
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', SANDBOX.botFolder, '--', ...command],
  ];
  if (!account) return confined(mounts);

  // An outer sandbox first brings the files, which may lie in root's home, within the account's reach.
  return [
    ...[
      bwrap,
      '--die-with-parent',
      '--cap-drop',
      'ALL',
      '--cap-add',
      'CAP_SETUID',
      '--cap-add',
      'CAP_SETGID',
    ],
    ...['--bind', '/proc', '/proc', '--dev', '/dev', '--dir', '/tmp'],
    ...mounts.flatMap((mount) => ['--dir', dirname(mount.to), ...bind(mount)]),
    ...['--', setpriv, `--reuid=${account.uid}`, `--regid=${account.gid}`, '--clear-groups', '--'],
    ...confined(mounts.map((mount) => ({ ...mount, from: mount.to }))),
  ];
}

function bind({ from, to, isWritable }: Mount): string[] {
  return [isWritable ? '--bind' : '--ro-bind', from, to];
}
