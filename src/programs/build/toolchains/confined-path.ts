// What a confined program can call by name. A script must find the toolchains that it finds outside.

import { basename, delimiter, dirname, isAbsolute, resolve } from 'node:path';
import type { Mount } from '../sandbox.ts';
import { findProgram, type Program, programFor, type Runner } from './find-program.ts';
import { isSystemPath } from './installation.ts';
import { TOOLCHAINS } from './known-tools.ts';
import { placesOnPath } from './path-search.ts';

const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];

/** What Karst itself starts for a source file. These need no other toolchain, and are spared the search for them. */
const RUNS_ALONE = /^(py|python[\d.]*|javac?|node|g\+\+|_karst_bot)$/;

interface ConfinedPath {
  readonly path: string;
  readonly mounts: readonly Mount[];
  readonly env: Readonly<Record<string, string>>;
}

export function confinedPathFor(program: Program, runner: Runner): ConfinedPath {
  const node = findProgram('node', 'Karst');
  const own = isElsewhere(program) ? [program] : [];
  const others = RUNS_ALONE.test(basename(program.path))
    ? [node].filter(isElsewhere)
    : inOrderOfThePath(node, runner);
  const programs = [...own, ...others];
  const folders = new Set([...programs.map(({ path }) => dirname(path)).filter(isAbsolute), ...SYSTEM_PATH]);
  const files = [...new Set(programs.flatMap(({ needs }) => needs))].map((path) => ({
    from: path,
    to: path,
  }));
  const links = new Map(programs.flatMap(({ path, linkTarget }) => (linkTarget ? [[path, linkTarget]] : [])));
  // A script may call a shim by its whole path.
  for (const { path, shim } of programs) if (shim) links.set(shim, path);
  const isHidden = (link: string): boolean =>
    !isSystemPath(link) && !files.some(({ to }) => link.startsWith(`${to}/`));
  const linkMounts = [...links]
    .filter(([to]) => isHidden(to))
    .map(([to, from]) => ({ from, to, isLink: true }));
  const env = Object.assign({}, ...programs.map((each) => each.env).reverse());
  return { path: [...folders].join(':'), mounts: [...files, ...linkMounts], env };
}

function isElsewhere({ needs, linkTarget }: Program): boolean {
  return needs.length > 0 || linkTarget !== undefined;
}

const searches = new Map<string, Program[]>();

/** In the user's own order, so that a name means here what it means there. */
function inOrderOfThePath(node: Program, runner: Runner): Program[] {
  const { PATH = '' } = process.env;
  const search = `${runner} ${PATH}`;
  if (!searches.has(search)) {
    const folders = PATH.split(delimiter).map((folder) => resolve(folder));
    const found = TOOLCHAINS.flatMap((name) => {
      const [place] = placesOnPath(name);
      const program = name === 'node' ? node : place && programFor(runner, place);
      const rank = place ? folders.indexOf(dirname(place)) : folders.length;
      return program && isInstalled(program) ? [{ program, rank }] : [];
    });
    const programs = found.sort((a, b) => a.rank - b.rank).map(({ program }) => program);
    searches.set(search, [...programs, node]);
  }
  return searches.get(search)!;
}

/** A shim that could not be followed lies in no `bin`. It would not work here, and would hide a system's program that does. */
function isInstalled({ path, linkTarget = path, needs }: Program): boolean {
  return isSystemPath(linkTarget) || basename(dirname(linkTarget)) === 'bin' || needs.length > 1;
}
