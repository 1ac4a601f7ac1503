// Finds the bot in a folder, where it is in one of the languages that do not come first.

import { join, posix } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { BOT_LIMITS, type BotFile, entriesOf } from '../bot-files.ts';
import { comesFirst, comesLater, isOf, ROWS, rowOf } from '../build/languages.ts';
import { projectFilesIn, projectRowOf } from '../build/projects.ts';
import { filesCalled, nearest } from '../build/recipe-files.ts';
import { readText } from '../build/source-text.ts';
import { isBesideThePoint, laterPlays, mayPlay } from './language-precedence.ts';
import { chooseEntry } from './later-language-entry.ts';

export interface Found {
  readonly folder: string;
  readonly entry: string;
}

const NOT_THEIRS = /^(\..*|node_modules|vendor|venv|site-packages)$/;

/** Undefined where the folder has no such bot, or has one that comes first. */
export function findLaterBot(path: string): Found | undefined {
  const isEvident = (name: string): boolean =>
    comesFirst(name) && !isBesideThePoint(name) && mayPlay({ name, text: readText(join(path, name)) });
  // Most folders are settled by this, without a look at all that lies under them.
  if (entriesOf(path).some((entry) => entry.isFile() && isEvident(entry.name))) return undefined;
  const files = surveyOf(path);
  if (!files.some(({ name }) => comesLater(name))) return undefined;
  const sources = files
    .filter(({ name }) => ROWS.some((row) => isOf(row, name)))
    .map((file) => ({ ...file, text: readText(file.path) }));
  if (!laterPlays(sources)) return undefined;
  const entry = chooseEntry(path, sources, files);
  const home = homeOf(entry, files);
  return { folder: join(path, home), entry: posix.relative(`/${home}`, `/${entry}`) };
}

/** As far as it can be read: a script runs where it lies, which may be among any number of files. */
function surveyOf(path: string): BotFile[] {
  const files: BotFile[] = [];
  try {
    for (const file of projectFilesIn(path, NOT_THEIRS)) {
      if (file.kind === 'link' || posix.basename(file.name).startsWith('.')) continue;
      if (files.push(file) > BOT_LIMITS.files) break;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return files;
}

/** The project's own folder, or else the innermost that has all the files, as in an unpacked archive. */
function homeOf(entry: string, files: readonly BotFile[]): string {
  const projects = filesCalled(files, /./).filter(({ name }) => projectRowOf(name) === rowOf(entry));
  const outermost = nearest(projects.toReversed(), entry);
  const reachesOut = outermost && /\.\.[\\/]/.test(readText(outermost.path));
  if (outermost && !reachesOut) return posix.dirname(outermost.name);
  const inside = files.filter(({ name }) => name.includes('/') || rowOf(name) || projectRowOf(name));
  let home = posix.dirname(entry);
  while (home !== '.' && !inside.every(({ name }) => name.startsWith(`${home}/`))) home = posix.dirname(home);
  return home;
}
