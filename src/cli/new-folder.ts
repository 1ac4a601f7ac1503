import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileError } from '../core/errors.ts';
import type { KitFile } from '../programs/kits/own-game-kit.ts';
import { isTaken, makeFolder, writeFile } from '../system/files.ts';
import { isGamePath } from '../system/known-games.ts';

/** Writes all the files, or none if one of them exists. */
export function writeNewFiles(folder: string, files: ReadonlyMap<string, KitFile>): void {
  const paths = [...files.keys()].map((name) => join(folder, name));
  makeFolder(folder);
  const taken = paths.find(isTaken);
  if (taken) throw fileError(taken, 'this file exists, so nothing was written; choose another folder');
  for (const path of paths) makeFolder(dirname(path));
  for (const [name, file] of files) {
    const { content, mode } = typeof file === 'string' ? { content: file, mode: 0o666 } : file;
    writeFile(join(folder, name), content, { flag: 'wx', mode });
  }
}

/** A path as a command takes it, so that it is not read as an id or a flag. */
export function asPath(path: string): string {
  return isGamePath(path) ? path : `./${path}`;
}

/** The game's path as it is typed in the bot's folder. */
export function wayFrom(folder: string, game: string): string {
  return asPath(relative(realPath(resolve(folder)), realpathSync(game)).replaceAll(sep, '/'));
}

/** For a folder that may not exist yet. A shell's `..` goes by real folders, not by links. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
