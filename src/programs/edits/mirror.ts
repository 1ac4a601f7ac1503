import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { MachineError } from '../../core/errors.ts';
import { makeFolder } from '../../system/files.ts';
import { cachePath } from '../../system/paths.ts';
import { dropUnused } from '../cache-shelf.ts';
import { attempt } from '../file-lookups.ts';

export interface KeptFile {
  /** With no link in it. */
  readonly path: string;
  readonly content: Buffer;
  readonly mode: number;
}

/** How far `../` leads to all that is really there. */
const LEVELS_UP = 3;
/** What runtimes look for in every folder above a program. */
const SOUGHT = ['node_modules', 'package.json', 'Gemfile', 'Gemfile.lock', '.tool-versions'];
const LARGEST_COPY = 64 * 1024 * 1024;

/**
 * A tree in the cache that has `files` as they were, and links to all that lies around them, so that a bot finds
 * its data and packages there by the same relative paths. It gives the place in it of a real path.
 */
export function mirror(home: string, files: readonly KeptFile[]): (path: string) => string {
  const shelf = cachePath('kept');
  makeFolder(shelf);
  dropUnused(shelf);
  const top = mkdtempSync(join(realpathSync(shelf), 'bot-'));
  const placeOf = (path: string): string => {
    const { root } = parse(path);
    return join(top, root.replace(/\W/g, ''), path.slice(root.length));
  };
  const bottoms = [home, ...files.map(({ path }) => dirname(path))];
  const folders = new Set(bottoms.flatMap(upwardsFrom));
  const near = new Set(bottoms.flatMap((folder) => upwardsFrom(folder).slice(0, LEVELS_UP + 1)));
  const own = new Set([...folders, ...files.map(({ path }) => path)]);

  for (const folder of folders) mkdirSync(placeOf(folder), { recursive: true });
  for (const { path, content, mode } of files) writeFileSync(placeOf(path), content, { mode });
  for (const folder of folders) {
    for (const name of attempt(() => readdirSync(folder)) ?? []) {
      const path = join(folder, name);
      const isSought = SOUGHT.includes(name) || name.endsWith('-version');
      if (own.has(path) || !(near.has(folder) || isSought)) continue;
      const real = attempt(() => realpathSync(path));
      if (real) link(own.has(real) ? placeOf(real) : path, placeOf(path));
    }
  }
  return (path) => (own.has(path) ? placeOf(path) : path);
}

function upwardsFrom(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...upwardsFrom(dirname(folder))];
}

/** Windows lets anyone make a junction to a folder or a hard link to a file on the same drive, but no symbolic link. */
function link(target: string, path: string): void {
  const stats = attempt(() => statSync(target));
  const isHard = process.platform === 'win32' && !stats?.isDirectory();
  attempt(() => (isHard ? linkSync(target, path) : symlinkSync(target, path, 'junction')));
  if (!stats || existsSync(path)) return;
  // A bot that misses its data would forfeit for no fault of its own.
  if (stats.isDirectory()) throw new MachineError(`the disk of ${cachePath()} takes no links to folders`);
  if (stats.isFile() && stats.size <= LARGEST_COPY) attempt(() => copyFileSync(target, path));
}
