import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Account } from '../process/launch.ts';
import { findProgram } from './toolchains/find-program.ts';
import { SYSTEM_FOLDERS } from './toolchains/installation.ts';

export const SANDBOX = {
  /** Threads count too. */
  processes: 128,
  scratchBytes: 64 * 1024 * 1024,
  memoryLimitMb: 2048,
  botFolder: '/bot',
} as const;

/**
 * Who caps the scratch space, and denies a bot a user namespace of its own, in which it could mount more:
 * bubblewrap 0.8 or later; a namespace that is made around an older one; or nobody.
 */
export type ScratchCap = 'bubblewrap' | 'namespace' | 'none';

/** The kernel holds root to no cap on processes, so root's bots run as `nobody`. */
export function sandboxAccount(): Account | undefined {
  return process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
}

export interface Mount {
  readonly from: string;
  readonly to: string;
  readonly isWritable?: boolean;
  /** Whether `to` is only a link to `from`, which another mount shows. */
  readonly isLink?: boolean;
}

/** The parts of /etc that belong to toolchains. */
const SETTINGS =
  /^(alternatives|ld\.so\.(cache|conf|conf\.d)|java.*|python.*|perl|ruby.*|mono|crypto-policies)$/;

/** Each scratch folder, and where the namespace mounts it first: a folder that exists and holds nobody's files. */
const SCRATCH = [
  { from: '/sys', to: '/tmp' },
  { from: '/dev/pts', to: '/dev/shm' },
] as const;

/** Bubblewrap makes one to set the sandbox up, and a second to change the user. */
const USER_NAMESPACES = 2;

/** Wraps a command in bubblewrap, with the system's programs and `own` as its whole file system. */
export function inSandbox(command: readonly string[], own: readonly Mount[], cap: ScratchCap): string[] {
  const account = sandboxAccount();
  const toolNeeds: string[] = [];
  const tool = (name: string): string => {
    const { path, needs, linkTarget } = findProgram(name, 'the sandbox');
    toolNeeds.push(...needs, ...(linkTarget ? [path] : []));
    return path;
  };
  const bwrap = tool('bwrap');
  tool('prlimit');
  const asAccount = account && [tool('setpriv'), `--reuid=${account.uid}`, `--regid=${account.gid}`];
  const around = cap === 'namespace' ? namespaceWith(tool('unshare'), tool('mount')) : [];
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const system = [...SYSTEM_FOLDERS, ...settings.map((name) => `/etc/${name}`), ...toolNeeds];
  const mounts: Mount[] = [
    ...system.filter((path) => existsSync(path)).map((path) => ({ from: path, to: path })),
    // An empty list of users. Without any, looking one up is an error, which NuGet retries for ever.
    { from: '/dev/null', to: '/etc/passwd', isLink: true },
    ...own,
  ];

  const confined = (visible: readonly Mount[]): string[] => [
    ...around,
    ...[bwrap, '--die-with-parent', '--new-session', '--unshare-all', '--unshare-user', '--cap-drop', 'ALL'],
    ...['--hostname', 'sandbox', '--proc', '/proc', '--dev', '/dev'],
    ...scratchBy(cap),
    ...visible.flatMap(bind),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', SANDBOX.botFolder, '--', ...command],
  ];
  if (!asAccount) return confined(mounts);

  // An outer sandbox first brings the files, which may lie in root's home, within the account's reach.
  return [
    ...[bwrap, '--die-with-parent', '--cap-drop', 'ALL'],
    ...['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'],
    ...['--bind', '/proc', '/proc', '--dev', '/dev', '--dir', '/tmp', '--dir', '/sys'],
    ...mounts.flatMap((mount) => ['--dir', dirname(mount.to), ...bind(mount)]),
    ...['--', ...asAccount, '--clear-groups', '--'],
    ...confined(mounts.map((mount) => (mount.isLink ? mount : { ...mount, from: mount.to }))),
  ];
}

function scratchBy(cap: ScratchCap): string[] {
  if (cap === 'none') return SCRATCH.flatMap(({ to }) => ['--tmpfs', to]);
  if (cap === 'bubblewrap') {
    const size = ['--size', String(SANDBOX.scratchBytes)];
    return ['--disable-userns', ...SCRATCH.flatMap(({ to }) => [...size, '--tmpfs', to])];
  }
  const { uid, gid } = sandboxAccount() ?? { uid: process.getuid!(), gid: process.getgid!() };
  const scratch = SCRATCH.flatMap((mount) => bind({ ...mount, isWritable: true }));
  return ['--uid', String(uid), '--gid', String(gid), ...scratch];
}

/** Does what `--size` and `--disable-userns` would, and then runs the words that follow. */
function namespaceWith(unshare: string, mount: string): string[] {
  const steps = [
    ...SCRATCH.map(({ from }) => `"$0" -n -t tmpfs -o size=${SANDBOX.scratchBytes},mode=755 tmpfs ${from}`),
    `echo ${USER_NAMESPACES} > /proc/sys/user/max_user_namespaces`,
    'exec "$@"',
  ];
  return [unshare, '--user', '--map-root-user', '--mount', '/bin/sh', '-c', steps.join(' && '), mount];
}

function bind({ from, to, isWritable, isLink }: Mount): string[] {
  if (isLink) return ['--symlink', from, to];
  return [isWritable ? '--bind' : '--ro-bind', from, to];
}
