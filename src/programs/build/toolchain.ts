import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import which from 'which';
import { InputError, quote } from '../../core/errors.ts';

/** Where a Linux system keeps its programs and libraries. Not all of /usr, whose `src` often holds projects. */
export const SYSTEM_FOLDERS = [
  ...['bin', 'sbin', 'lib', 'lib32', 'lib64'].flatMap((name) => [`/${name}`, `/usr/${name}`]),
  ...['libexec', 'include', 'share'].map((name) => `/usr/${name}`),
  ...['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => `/usr/local/${name}`),
];

/** What a toolchain that is installed under a prefix of its own needs of that prefix. */
const PREFIX_PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'pyvenv.cfg'];

const JDK = 'a JDK (on Debian or Ubuntu: apt install default-jdk-headless)';
const KNOWN: Readonly<Record<string, { install: string; aliases?: readonly string[] }>> = {
  python3: { install: 'Python 3 (on Debian or Ubuntu: apt install python3)', aliases: ['python', 'py'] },
  python: { install: 'Python 3 (on Debian or Ubuntu: apt install python3)', aliases: ['python3'] },
  java: { install: JDK },
  javac: { install: JDK },
  'g++': { install: 'a C++ compiler (on Debian or Ubuntu: apt install g++)', aliases: ['clang++', 'c++'] },
  bwrap: { install: 'bubblewrap (on Debian or Ubuntu: apt install bubblewrap)' },
  prlimit: { install: 'util-linux' },
  setpriv: { install: 'util-linux' },
};

export interface Program {
  readonly path: string;
  /** What it needs of the file system, beyond the system's folders. */
  readonly needs: readonly string[];
}

export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}

/** Finds a program on the PATH. With `isForAnyone`, one that only its owner can reach is passed over. */
export function findProgram(name: string, neededBy: string, isForAnyone = false): Program {
  const known = Object.hasOwn(KNOWN, name) ? KNOWN[name] : undefined;
  const paths = [name, ...(known?.aliases ?? [])].flatMap(placesOnPath);
  if (name === 'node') paths.unshift(process.execPath);
  for (const path of paths) {
    if (!isExecutable(path) || (isForAnyone && !isOpenToAll(realpathSync(path)))) continue;
    const program = programAt(path);
    if (program) return program;
  }
  const where = isForAnyone ? 'installed where another user can run it' : 'on the PATH';
  const advice = known ? `; install ${known.install}` : '';
  throw new InputError(`${neededBy} needs ${quote(name)}, which is not ${where}${advice}`);
}

/** Undefined for a Python that does not start. */
export function programAt(path: string): Program | undefined {
  return /^(py|python[\d.]*)(\.exe)?$/.test(basename(path)) ? askPython(path) : withPrefix(path);
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function placesOnPath(name: string): string[] {
  const found = which.sync(name, { all: true, nothrow: true, pathExt: '.EXE' });
  return found?.filter((path) => isAbsolute(path)) ?? [];
}

function isOpenToAll(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (path === dirname(path) || isOpenToAll(dirname(path)));
}

function withPrefix(path: string): Program {
  const real = realpathSync(path);
  const prefix = basename(dirname(real)) === 'bin' && !isSystemPath(real) ? [dirname(dirname(real))] : [];
  // Started by the name that was found, as some programs act on it, unless that link lies out of the way.
  const reachable = isSystemPath(path) ? path : real;
  return { path: reachable, needs: outsideSystem([...prefix.flatMap(partsOfPrefix), real]) };
}

const pythons = new Map<string, Program | undefined>();

/** The interpreter itself: a version manager's shim is slow to start and would not work in the sandbox. */
function askPython(path: string): Program | undefined {
  if (!pythons.has(path)) {
    const script = 'import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep="\\n")';
    const env = { ...process.env, PYTHONIOENCODING: 'utf-8' };
    const { status, stdout } = spawnSync(path, ['-c', script], { env, encoding: 'utf8', timeout: 30_000 });
    const [executable, ...prefixes] = status === 0 ? stdout.trim().split(/\r?\n/) : [];
    const needs = outsideSystem(prefixes.flatMap(partsOfPrefix));
    pythons.set(path, executable ? { path: executable, needs } : undefined);
  }
  return pythons.get(path);
}

function partsOfPrefix(prefix: string): string[] {
  return PREFIX_PARTS.map((part) => join(prefix, part)).filter((path) => existsSync(path));
}

function outsideSystem(paths: readonly string[]): string[] {
  return paths.filter((path) => !isSystemPath(`${path}/`));
}
