import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import which from 'which';
import { BotError, InputError, MachineError, quote } from '../../core/errors.ts';
import { describeFileError, isMachineFault } from '../../system/file-errors.ts';

/** Where a Linux system keeps its programs and libraries. Not all of /usr, whose `src` often holds projects. */
export const SYSTEM_FOLDERS = [
  ...['bin', 'sbin', 'lib', 'lib32', 'lib64'].flatMap((name) => [`/${name}`, `/usr/${name}`]),
  ...['libexec', 'include', 'share'].map((name) => `/usr/${name}`),
  ...['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => `/usr/local/${name}`),
];

/** What a toolchain that is installed under a prefix of its own needs of that prefix. */
const PREFIX_PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'pyvenv.cfg'];

interface Tool {
  readonly install: string;
  readonly aliases?: readonly string[];
  /** Arguments with which it does next to nothing, and succeeds if it is in order. */
  readonly trial?: readonly string[];
}

const PYTHON = {
  install: 'Python 3 (on Debian or Ubuntu: apt install python3)',
  trial: ['-c', 'import json'],
};
const JDK = { install: 'a JDK (on Debian or Ubuntu: apt install default-jdk-headless)', trial: ['-version'] };
const UTIL_LINUX = { install: 'util-linux' };

/** Programs that a bot may fairly count on, so that their absence is not its fault. Any other name may be a slip. */
const COMMON =
  'ant bash bun c++ cabal cargo cc clang clang++ clojure cmake dart deno dotnet elixir gcc gfortran ghc go gradle guile julia kotlin kotlinc lua make mcs mono mvn nim npm npx ocaml ocamlopt perl php pypy3 racket Rscript ruby runghc rustc sbcl scala scalac sh swift swiftc swipl zig';

const KNOWN: Readonly<Record<string, Tool>> = {
  ...Object.fromEntries(COMMON.split(' ').map((name) => [name, { install: 'it' }])),
  python3: { ...PYTHON, aliases: ['python', 'py'] },
  python: { ...PYTHON, aliases: ['python3'] },
  java: JDK,
  javac: JDK,
  node: { install: 'Node.js', trial: ['-e', '0'] },
  'g++': {
    install: 'a C++ compiler (on Debian or Ubuntu: apt install g++)',
    aliases: ['clang++', 'c++'],
    // An empty library takes the compiler, the headers, the assembler and the linker.
    trial: ['-std=c++17', '-shared', '-include', 'cstdio', '-x', 'c++', devNull, '-o', devNull],
  },
  bwrap: { install: 'bubblewrap (on Debian or Ubuntu: apt install bubblewrap)' },
  prlimit: UTIL_LINUX,
  setpriv: UTIL_LINUX,
  unshare: UTIL_LINUX,
  mount: UTIL_LINUX,
};

const toolNamed = (name: string): Tool | undefined => (Object.hasOwn(KNOWN, name) ? KNOWN[name] : undefined);

/** A toolchain that is not installed. That is for the person at the keyboard to mend, and never costs a student. */
export class ToolchainError extends InputError {
  readonly owner = 'user';
}

export interface Program {
  readonly path: string;
  /** What it needs of the file system, beyond the system's folders. */
  readonly needs: readonly string[];
  readonly trial?: Tool['trial'];
}

export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}

/** Finds a program on the PATH. With `isForAnyone`, one that only its owner can reach is passed over. */
export function findProgram(name: string, neededBy: string, isForAnyone = false): Program {
  const known = toolNamed(name);
  const paths = [name, ...(known?.aliases ?? [])].flatMap(placesOnPath);
  if (name === 'node') paths.unshift(process.execPath);
  for (const path of paths) {
    if (!isExecutable(path) || (isForAnyone && !isOpenToAll(realpathSync(path)))) continue;
    const program = programAt(path);
    if (program) return { ...program, trial: known?.trial };
  }
  const where = isForAnyone ? 'installed where another user can run it' : 'on the PATH';
  const lack = `${neededBy} needs ${quote(name)}, which is not ${where}`;
  throw known ? new ToolchainError(`${lack}; install ${known.install}`) : new BotError(lack);
}

/** What to do, if a script called a toolchain that is not on its `path`, and that has no other name here. */
export function missingToolchain(name: string, path: string | undefined): string | undefined {
  const known = toolNamed(name);
  const isThere = (program: string): boolean => which.sync(program, { path, nothrow: true }) !== null;
  if (!known || [name, ...(known.aliases ?? [])].some(isThere)) return undefined;
  return `it calls ${quote(name)}, which is not on its PATH; install ${known.install}`;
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
    const asked = spawnSync(path, ['-c', script], { env, encoding: 'utf8', timeout: 30_000 });
    const { status, stdout, error } = asked;
    // To pass on to the next Python would run the class under another one.
    if (isMachineFault(error) || asked.signal)
      throw new MachineError(`cannot start ${path}: ${asked.signal ?? describeFileError(error)}`);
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
