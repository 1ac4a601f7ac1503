// What a sandbox must show of the place where a toolchain is installed. That may be a home folder, so never all.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Where a Linux system keeps its programs and libraries. Not all of /usr, whose `src` often holds projects. */
export const SYSTEM_FOLDERS = [
  ...['bin', 'sbin', 'lib', 'lib32', 'lib64'].flatMap((name) => [`/${name}`, `/usr/${name}`]),
  ...['libexec', 'include', 'share'].map((name) => `/usr/${name}`),
  ...['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => `/usr/local/${name}`),
];

/** With a compiler's own headers and libraries, as in x86_64-conda-linux-gnu. */
const PREFIX_PARTS = /^(bin|lib|lib64|libexec|include|conf|pyvenv\.cfg|\w+-(\w+-)?linux-gnu)$/;

/** Folders whose programs need more than their own prefix: how each is known, and what is shown of it. */
const ROOTS: readonly { readonly sign: string; readonly parts: RegExp }[] = [
  { sign: 'conda-meta', parts: new RegExp(`${PREFIX_PARTS.source}|^(share|go)$`) },
  { sign: 'Cellar', parts: /^(bin|lib|include|opt|Cellar)$/ },
  { sign: 'pkg/tool', parts: /^(bin|lib|pkg|src|go\.env|VERSION)$/ },
  { sign: 'host/fxr', parts: /^(dotnet|host|packs|sdk|sdk-manifests|shared)$/ },
];

export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}

/** What the program whose real path this is needs, beyond the system's folders. */
export function needsOfProgram(real: string): string[] {
  if (isSystemPath(real)) return [];
  const home = dirname(real);
  const own = basename(home) === 'bin' ? needsOfPrefix(dirname(home)) : rootPartsAbove(home);
  return [...own, real];
}

export function needsOfPrefix(prefix: string): string[] {
  const parts = [...partsIn(prefix, PREFIX_PARTS), ...rootPartsAbove(prefix)];
  return [...new Set(parts)].filter((path) => !isSystemPath(`${path}/`));
}

function rootPartsAbove(folder: string): string[] {
  const root = ROOTS.find(({ sign }) => existsSync(join(folder, sign)));
  const parts = root ? partsIn(folder, root.parts) : [];
  // An environment of conda's is whole by itself, though it may lie in another.
  const isOutermost = root?.sign === 'conda-meta' || folder === dirname(folder);
  return isOutermost ? parts : [...parts, ...rootPartsAbove(dirname(folder))];
}

function partsIn(folder: string, parts: RegExp): string[] {
  try {
    const paths = readdirSync(folder).flatMap((name) => (parts.test(name) ? join(folder, name) : []));
    return paths.filter((path) => existsSync(path));
  } catch {
    // A folder may let us through and not be listed.
    return ['bin', 'lib'].map((name) => join(folder, name)).filter((path) => existsSync(path));
  }
}
