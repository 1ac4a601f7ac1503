// A project's folder holds what its toolchain has built, which is often far larger than a bot may be.

import { basename, dirname, join, posix, resolve } from 'node:path';
import { BOT_LIMITS, type BotFile, botFile, entriesOf, isLitter, sizeGuard } from '../bot-files.ts';
import type { LanguageFacts } from './languages/language-facts.ts';
import { ROWS, rowOf } from './languages.ts';

export const projectRowOf = (name: string): LanguageFacts | undefined =>
  ROWS.find(({ project }) => project?.file.test(posix.basename(name)));

/** The folders that a toolchain fills beside files of these names. */
export const outputsBeside = (names: readonly string[]): string[] =>
  names.flatMap((name) => projectRowOf(name)?.project?.outputs ?? []);

/** A folder's files, the outermost first, less litter, what its projects have built, and the folders to `skip`. */
export function* projectFilesIn(folder: string, skip?: RegExp): Generator<BotFile> {
  const queue: [prefix: string, place?: BotFile['onDisk']][] = [['']];
  for (const [prefix, place] of queue) {
    const entries = entriesOf(join(folder, prefix), place).filter(({ name }) => !isLitter(name));
    const outputs = outputsBeside(entries.map(({ name }) => name));
    for (const entry of entries) {
      const name = prefix + entry.name;
      if (outputs.includes(entry.name) && !entry.isFile()) continue;
      if (entry.isDirectory() && !skip?.test(entry.name)) queue.push([`${name}/`, entry.onDisk]);
      const file = botFile(name, join(folder, name), entry.onDisk);
      if (file) yield file;
    }
  }
}

/** As `listBotFiles`, for a bot that is built from its sources. */
export function listProjectFiles(folder: string): BotFile[] {
  const count = sizeGuard(BOT_LIMITS, `${folder}: `);
  const files: BotFile[] = [];
  for (const file of projectFilesIn(folder)) {
    count(file.bytes);
    files.push(file);
  }
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** As in `src/bin/greedy/main.rs`. */
const DEEPEST_ENTRY = 3;

/** A source of a Cargo, Go or .NET project is built with it, as in `src/bin/greedy.rs`. Gives its folder and entry. */
export function projectAround(path: string): [folder: string, entry: string] | undefined {
  const row = rowOf(path);
  let [folder, entry] = [dirname(path), basename(path)];
  for (let depth = 0; row?.project && depth <= DEEPEST_ENTRY; depth++) {
    if (entriesOf(folder).some(({ name }) => projectRowOf(name) === row)) return [folder, entry];
    // Only the layouts that toolchains make, lest a project further up take a file that is none of its own.
    const [own, above] = [basename(resolve(folder)), basename(resolve(folder, '..'))];
    if (!/^(src|bin|cmd)$/.test(own) && !/^(bin|cmd)$/.test(above)) return undefined;
    [folder, entry] = [join(folder, '..'), `${own}/${entry}`];
  }
  return undefined;
}
