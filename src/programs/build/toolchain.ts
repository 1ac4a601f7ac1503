import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import which from 'which';
import { BotError, InputError, MachineError, quote } from '../../core/errors.ts';
import { describeFileError, isMachineFault } from '../../system/file-errors.ts';
import { type Tool, toolNamed } from './known-tools.ts';

/** Where a Linux system keeps its programs and libraries. Not all of /usr, whose `src` often holds projects. */
export const SYSTEM_FOLDERS = [
  ...['bin', 'sbin', 'lib', 'lib32', 'lib64'].flatMap((name) => [`/${name}`, `/usr/${name}`]),
  ...['libexec', 'include', 'share'].map((name) => `/usr/${name}`),
  ...['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => `/usr/local/${name}`),
];

/** What a toolchain that is installed under a prefix of its own needs of that prefix. */
const PREFIX_PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'pyvenv.cfg'];

/** A toolchain that is not installed. That is for the person at the keyboard to mend, and never costs a student. */
export class ToolchainError extends InputError {
  readonly owner = 'user';
}

export interface Program {
  readonly path: string;
  /** What it needs of the file system, beyond the system's folders. */
  readonly needs: readonly string[];
  /** The file that `path` links to, where that link lies outside all of those. */
  readonly linkTarget?: string;
  readonly trial?: Tool['trial'];
}

/** Who is to run a program: the user, a sandbox, or another account. */
export type Runner = 'user' | 'sandbox' | 'account';

export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}

/** Finds a program on the PATH. For another account, one that only its owner can reach is passed over. */
export function findProgram(name: string, neededBy: string, runner: Runner = 'user'): Program {
  const known = toolNamed(name);
  const trial = known?.trial ?? (runner === 'user' ? undefined : known?.confinedTrial);
  const paths = [name, ...(known?.aliases ?? [])].flatMap(placesOnPath);
  if (name === 'node') paths.unshift(process.execPath);
  for (const path of paths) {
    const program = programFor(runner, path);
    if (program) return { ...program, trial };
  }
  const where = runner === 'account' ? 'installed where another user can run it' : 'on the PATH';
  const lack = `${neededBy} needs ${quote(name)}, which is not ${where}`;
  throw known ? new ToolchainError(`${lack}; install ${known.install}`) : new BotError(lack);
}

/** Undefined where it is of no use to that runner. */
export function programFor(runner: Runner, path: string): Program | undefined {
  const isInReach = (file: string): boolean => runner !== 'account' || isOpenToAll(file);
  if (!isExecutable(path) || !isInReach(realpathSync(path))) return undefined;
  const program = programAt(runner === 'user' ? path : pastRustup(path));
  return program && isInReach(program.path) ? program : undefined;
}

/** What to do, if a script called a toolchain that is not on its `path`, and that has no other name there. */
export function missingToolchain(name: string, path: string | undefined): string | undefined {
  const known = toolNamed(name);
  const isThere = (program: string): boolean => which.sync(program, { path, nothrow: true }) !== null;
  if (!known || [name, ...(known.aliases ?? [])].some(isThere)) return undefined;
  const [found] = placesOnPath(name);
  const remedy = found
    ? `a confined bot cannot use ${found}, so put the toolchain's own bin folder first on the PATH`
    : `install ${known.install}`;
  return `it calls ${quote(name)}, which is not on its PATH; ${remedy}, or leave that submission out`;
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

export function placesOnPath(name: string): string[] {
  const found = which.sync(name, { all: true, nothrow: true, pathExt: '.EXE' });
  return found?.filter((path) => isAbsolute(path)) ?? [];
}

function isOpenToAll(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (path === dirname(path) || isOpenToAll(dirname(path)));
}

function withPrefix(path: string): Program {
  const real = realpathSync(path);
  const prefix = basename(dirname(real)) === 'bin' && !isSystemPath(real) ? [dirname(dirname(real))] : [];
  const needs = outsideSystem([...prefix.flatMap(partsOfPrefix), real]);
  if (isSystemPath(path)) return { path, needs };
  if (basename(path) === basename(real)) return { path: real, needs };
  // One file is often many programs, as clang and ccache are, and goes by the name that it is started with.
  const link = join(realpathSync(dirname(path)), basename(path));
  const isShown = isSystemPath(link) || needs.some((folder) => link.startsWith(`${folder}/`));
  return { path: link, needs, ...(!isShown && { linkTarget: real }) };
}

/** The interpreter itself: a version manager's shim is slow to start and would not work in the sandbox. */
function askPython(path: string): Program | undefined {
  const script = 'import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep="\\n")';
  const [executable, ...prefixes] = ask(path, '-c', script);
  return executable ? { path: executable, needs: outsideSystem(prefixes.flatMap(partsOfPrefix)) } : undefined;
}

/** Rustup's stand-ins look for the toolchain in the user's home, which a confined bot does not have. */
function pastRustup(path: string): string {
  const rustup = join(dirname(path), 'rustup');
  const isStandIn = isExecutable(rustup) && statSync(rustup).ino === statSync(path).ino;
  return (isStandIn && ask(rustup, 'which', basename(path))[0]) || path;
}

const answers = new Map<string, string[]>();

/** The lines that a toolchain prints about itself, or none if it fails. */
function ask(path: string, ...args: string[]): string[] {
  const question = JSON.stringify([path, args]);
  if (!answers.has(question)) {
    const env = { ...process.env, PYTHONIOENCODING: 'utf-8' };
    const { status, signal, stdout, error } = spawnSync(path, args, {
      env,
      encoding: 'utf8',
      timeout: 30_000,
    });
    // To pass on to the next one would run the class under another toolchain.
    if (isMachineFault(error) || signal)
      throw new MachineError(`cannot start ${path}: ${signal ?? describeFileError(error)}`);
    answers.set(question, status === 0 ? stdout.trim().split(/\r?\n/) : []);
  }
  return answers.get(question)!;
}

function partsOfPrefix(prefix: string): string[] {
  return PREFIX_PARTS.map((part) => join(prefix, part)).filter((path) => existsSync(path));
}

function outsideSystem(paths: readonly string[]): string[] {
  return paths.filter((path) => !isSystemPath(`${path}/`));
}
