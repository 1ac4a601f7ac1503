// Finds the bot in a folder, where it is in one of the languages that do not come first.

import { join, posix } from 'node:path';
import { fileError, InputError, oneOf } from '../../core/errors.ts';
import { BOT_LIMITS, type BotFile, entriesOf } from '../bot-files.ts';
import { laterPlays, mayPlay } from '../precedence.ts';
import { isLibrary, isSetAside, isTest, type Text, usesStarter } from '../signs.ts';
import { filesCalled, nearest } from './languages/row.ts';
import { comesFirst, comesLater, isOf, ROWS, rowOf } from './languages.ts';
import { MANIFEST } from './manifest.ts';
import { projectFilesIn, projectRowOf } from './projects.ts';
import { codeOf, readText, startsAProgram, withCompanions } from './sources.ts';

export interface Found {
  readonly folder: string;
  readonly entry: string;
}

type Source = BotFile & Text;

const NOT_THEIRS = /^(\..*|node_modules|vendor|venv|site-packages)$/;
const BESIDE_THE_POINT =
  /(^|\/)(examples?|benches|spec|t|testdata|[^/]*\.Tests?)\/|(^|\/)(build\.rs|Makefile\.PL)$|_spec\.rb$/i;
const USUAL_NAME = /^(main|index|program)$/i;
const RUNS_ONLY_ON_TOP = /__FILE__\s*==|==\s*__FILE__|\bcaller\b/;

/** Undefined where the folder has no such bot, or has one that comes first. */
export function findLaterBot(path: string): Found | undefined {
  const isEvident = (name: string): boolean =>
    comesFirst(name) &&
    !isSetAside(name) &&
    !isTest(name) &&
    mayPlay({ name, text: readText(join(path, name)) });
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

function chooseEntry(path: string, sources: readonly Source[], files: readonly BotFile[]): string {
  const all = sources.filter(({ name }) => comesLater(name));
  const named = ROWS.map(({ project }) => project?.entryOf?.(files)).find(Boolean);
  const speaks = (file: Source): boolean => /\bready\b/i.test(file.text) || usesStarter(file);
  const starts = ({ name, text }: Source): boolean => startsAProgram(name, text);
  const stemOf = ({ name }: Source): string => posix.parse(name).name;
  const isBot = (file: Source): boolean =>
    /^bot$/i.test(USUAL_NAME.test(stemOf(file)) ? posix.basename(posix.dirname(file.name)) : stemOf(file));
  const isUsual = (file: Source): boolean =>
    isBot(file) || (USUAL_NAME.test(stemOf(file)) && !/(^|\/)(cmd|src\/bin)\/[^/]+\//.test(file.name));

  let left: readonly Source[] = all;
  const prefer = (test: (file: Source) => boolean): void => {
    const fitting = left.length > 1 ? left.filter(test) : left;
    if (fitting.length > 0) left = fitting;
  };
  prefer(({ name }) => name === named);
  prefer(({ name }) => !isLibrary(name) && !isTest(name) && !BESIDE_THE_POINT.test(name));
  // A script needs no `main`, so its name may be all that tells.
  prefer((file) => starts(file) || isUsual(file));
  prefer(({ name }) => !isSetAside(name));
  const loaded = new Set(
    left.flatMap((file) => (left.length > 1 && rowOf(file.name)!.interpreter ? companionsOf(file) : [])),
  );
  prefer(({ name, text }) => !loaded.has(name) || RUNS_ONLY_ON_TOP.test(codeOf(name, text)));
  // Where the protocol is spoken in a part that they share, the word "ready" says nothing against the others.
  const parts = sources.filter((file) => !left.includes(file) && !isLibrary(file.name) && speaks(file));
  const shares = (file: Source): boolean =>
    parts.some(
      ({ name, text }) =>
        isOf(rowOf(file.name)!, name) && !isTest(name) && (loaded.has(name) || !startsAProgram(name, text)),
    );
  prefer((file) => speaks(file) || shares(file));
  prefer(isUsual);
  prefer(speaks);
  prefer(({ name }) => !name.includes('/'));
  if (left.length === 1) return left[0]!.name;
  const remedy = `add a ${MANIFEST} such as {"run": [${JSON.stringify(left[0]!.name)}]}`;
  throw fileError(
    path,
    `cannot tell whether ${oneOf(left.map(({ name }) => name).sort())} starts the bot; ${remedy}`,
  );
}

const companionsOf = ({ name, path }: Source): string[] =>
  withCompanions(path)
    .slice(1)
    .map((file) => posix.join(posix.dirname(name), file.name));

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
