import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import which from 'which';
import { BotError, InputError, quote } from '../../../core/errors.ts';
import type { Tool } from '../languages/tool.ts';
import { isSystemPath, needsOfProgram } from './installation.ts';
import { toolNamed } from './known-tools.ts';
import { isExecutable, placesOnPath } from './path-search.ts';
import { askPython, behind } from './shims.ts';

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
  /** Variables without which it would miss its libraries. */
  readonly env?: Readonly<Record<string, string>>;
  /** The version manager's shim that it was found behind. */
  readonly shim?: string;
  readonly trial?: Tool['trial'];
}

/** Who is to run a program: the user, a sandbox, or another account. */
export type Runner = 'user' | 'sandbox' | 'account';

/** Finds a program on the PATH. For another account, one that only its owner can reach is passed over. */
export function findProgram(name: string, neededBy: string, runner: Runner = 'user'): Program {
  const known = toolNamed(name);
  const trial = known?.trial ?? (runner === 'user' ? undefined : known?.confinedTrial);
  const paths = placesOnPath(name, ...(known?.aliases ?? []));
  if (name === 'node') paths.unshift(process.execPath);
  for (const path of paths) {
    const program = programFor(runner, path);
    if (program) return { ...program, trial };
  }
  const where = runner === 'account' ? 'installed where another user can run it' : 'on the PATH';
  const lack = `${neededBy} needs ${quote(name)}, which is not ${where}`;
  throw known ? new ToolchainError(`${lack}; install ${known.install}`) : new BotError(lack);
}

/** What `py` or `py -3.11` starts. Without the launcher it is that version, or else the usual Python. */
export function findPython(version: string | undefined, neededBy: string, runner: Runner): Program {
  const [launcher] = process.platform === 'win32' ? placesOnPath('py') : [];
  const launched = launcher && askPython(launcher, ...(version ? [`-${version}`] : []));
  const named = version?.includes('.') ? placesOnPath(`python${version}`) : [];
  const program = launched || named.map((path) => programFor(runner, path)).find(Boolean);
  return program
    ? { ...program, trial: toolNamed('python3')!.trial }
    : findProgram('python3', neededBy, runner);
}

/** Undefined where it is of no use to that runner. */
export function programFor(runner: Runner, path: string): Program | undefined {
  const isInReach = (file: string): boolean => runner !== 'account' || isOpenToAll(file);
  if (!isExecutable(path) || (runner === 'account' && !isInReach(realpathSync(path)))) return undefined;
  const program = programAt(path, runner);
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
export function programAt(path: string, runner: Runner): Program | undefined {
  if (/^(py|python[\d.]*)(\.(exe|bat|cmd))?$/i.test(basename(path))) {
    const python = askPython(path);
    return python && { ...python, ...(python.path !== path && { shim: path }) };
  }
  if (process.platform === 'win32') return { path, needs: [] };
  const real = runner === 'user' ? undefined : behind(path);
  if (!real) return withPrefix(path);
  const inner = withPrefix(real.path);
  if (!real.isWrapped) return { ...inner, shim: path };
  const wrapper = withPrefix(path);
  return { ...wrapper, needs: [...wrapper.needs, ...inner.needs] };
}

function isOpenToAll(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (path === dirname(path) || isOpenToAll(dirname(path)));
}

function withPrefix(path: string): Program {
  const real = realpathSync(path);
  const needs = needsOfProgram(real);
  if (isSystemPath(path)) return { path, needs };
  if (basename(path) === basename(real)) return { path: real, needs };
  // One file is often many programs, as clang and ccache are, and goes by the name that it is started with.
  const link = join(realpathSync(dirname(path)), basename(path));
  const isShown = isSystemPath(link) || needs.some((folder) => link.startsWith(`${folder}/`));
  return { path: link, needs, ...(!isShown && { linkTarget: real }) };
}
