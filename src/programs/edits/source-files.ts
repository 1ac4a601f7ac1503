// Finds the code of a bot that runs where it lies. Data is left out, as the bot itself may write that.

import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { dirname, extname, join, resolve, sep } from 'node:path';
import { decodeText } from '../../core/text.ts';
import { readAtMost } from '../../system/files.ts';
import { languageOf } from '../build/languages.ts';
import { attempt, isFile } from '../file-lookups.ts';

/** Besides the languages that Karst knows: what a command or a bot.json may start. */
const OTHER_CODE =
  /\.(sh|bash|zsh|bat|cmd|ps1|cts|[jt]sx|pm|php|lua|r|jl|awk|tcl|rkt|scm|exs?|hs|ml|class|jar)$/i;
const VARIABLE = /\$\w+(?=\/)|%~dp0/g;
const INSTALLED = /^(\..*|node_modules|site-packages|__pycache__|target|vendor)$/;
const MARKS_OF_AN_ENVIRONMENT = ['pyvenv.cfg', 'conda-meta'];
/** A bot may lie in anyone's home folder, which must not hold up its start. */
const MOST_ENTRIES = 20_000;
const SEARCHED_BYTES = 256 * 1024;

const isCode = (name: string): boolean => languageOf(name) !== undefined || OTHER_CODE.test(name);

/** The code that `words` start in `folder`, what that names, and so on. With `isOwnFolder`, all code in the folder too. */
export function sourceFilesOf(folder: string, words: readonly string[], isOwnFolder: boolean): string[] {
  const home = realpathSync(folder);
  const search = new Search();
  const [program = '', ...args] = words;
  for (const word of args) {
    search.addScript(resolve(home, word));
    // As in `python -m package` and `sh -c "python bot.py"`.
    search.follow(word, [home], isCode);
  }
  // A program that is handed code is a toolchain, unless it is the bot's own.
  const path = resolve(home, program);
  if (search.found.size === 0 && isFile(path)) search.found.add(path);
  else if (path.startsWith(home + sep) && !/[\\/](bin|Scripts)$/.test(dirname(path))) search.addScript(path);
  if (isOwnFolder) search.addFolder(home, isCode);

  for (const file of search.found) {
    const real = attempt(() => realpathSync(file)) ?? file;
    if (!isCode(file) && !isScript(file)) continue;
    const text = attempt(() => decodeText(readAtMost(file, SEARCHED_BYTES))) ?? '';
    const kindOf = (name: string): string => languageOf(name) ?? extname(name);
    search.follow(text, [dirname(real), home], (name) => isCode(name) && kindOf(name) === kindOf(file));
  }
  return [...search.found];
}

const isScript = (path: string): boolean => attempt(() => String(readAtMost(path, 2))) === '#!';

class Search {
  readonly found = new Set<string>();
  /** By folder, and then by the name of an entry up to its first dot. */
  private readonly listings = new Map<string, Map<string, Dirent[]>>();
  private readonly walked = new Set<string>();
  private entries = 0;

  addScript(path: string): void {
    if (isFile(path) && (isCode(path) || isScript(path))) this.found.add(path);
  }

  addFolder(folder: string, isWanted: (name: string) => boolean): void {
    if (this.walked.has(folder)) return;
    this.walked.add(folder);
    const entries = [...this.list(folder).values()].flat();
    if (entries.some(({ name }) => MARKS_OF_AN_ENVIRONMENT.includes(name))) return;
    for (const entry of entries) {
      if (INSTALLED.test(entry.name)) continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory()) this.addFolder(path, isWanted);
      else if (isWanted(entry.name) && isFile(path)) this.found.add(path);
    }
  }

  /** Adds what the words of `text` may stand for, seen from `folders`. A name without an ending must be `isAlike`. */
  follow(text: string, folders: readonly string[], isAlike: (name: string) => boolean): void {
    for (const word of new Set(text.replace(VARIABLE, ' ').match(/[\p{L}\p{M}\d_./\\-]{1,200}/gu))) {
      const cut = Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1;
      const name = word.slice(cut);
      const stem = name.split('.').find(Boolean) ?? '';
      for (const from of new Set(folders)) {
        // A path that begins with a slash is mostly the rest of one, as in "$HERE/bot.py" and __dir__ + "/grid".
        const folder = join(from, word.slice(0, cut));
        for (const entry of this.list(folder).get(stem) ?? []) {
          const path = join(folder, entry.name);
          if (INSTALLED.test(entry.name)) continue;
          if (entry.name === stem && !isFile(path)) this.addFolder(path, isAlike);
          else if (entry.name === name || isAlike(entry.name)) this.addScript(path);
        }
      }
    }
  }

  private list(folder: string): Map<string, Dirent[]> {
    const known = this.listings.get(folder);
    if (known) return known;
    const listing = new Map<string, Dirent[]>();
    this.listings.set(folder, listing);
    if (this.entries > MOST_ENTRIES) return listing;
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const stem = entry.name.split('.')[0]!;
      if (!listing.get(stem)?.push(entry)) listing.set(stem, [entry]);
      this.entries++;
    }
    return listing;
  }
}
