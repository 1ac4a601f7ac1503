// What a file's name and text say of its part in a submission that holds more than one program.

import { parse } from 'node:path';
import { comesLater, isOf, languageOf, ROWS, rowOf, STARTERS } from '../build/languages.ts';
import { isManifest } from '../build/manifest.ts';
import { isVendored } from '../build/recipe-files.ts';
import { startsAProgram } from '../build/sources.ts';
import { parseJava } from '../cornell/java-source.ts';
import { isStub, solversAmong } from '../cornell/solver.ts';

export interface Text {
  readonly name: string;
  readonly text: string;
}

const LIBRARY_FILES = STARTERS.flatMap(({ library }) => library?.files ?? []);

/** An installed package, or the file that a starter speaks the protocol with. */
export const isLibrary = (name: string): boolean =>
  /(^|\/)(node_modules\/|karst(\W+\d+\)?)?\.\w+$)/.test(name) ||
  LIBRARY_FILES.some((file) => `/${name}`.endsWith(`/${file}`)) ||
  (comesLater(name) && isVendored(name));

/** Told from a bot that its author called karst.py. */
export const isPythonsLibrary = (name: string, text: string): boolean =>
  /(^|\/)karst\.py$/.test(name) && /^def play\(/m.test(text) && !/^(if __name__|play\()/m.test(text);

/** The launcher of Cavern's Java starter speaks the protocol, but is nothing without a solver. */
export const isSolversLauncher = (text: string): boolean => text.includes('SolverLoader');

export const hasUsualName = (path: string): boolean => /^(bot|main|index|__main__)$/i.test(parse(path).name);

export const QUOTES_READY = /["']ready\\?["']/;

export const isTest = (name: string): boolean => /(^|\/)tests?([/_.])|[_.]test\.|Test\.java$/.test(name);

/** Whether a path says that its author has put it aside, as `bot_old.py` and `backup/bot.py` do. */
export const isSetAside = (name: string): boolean =>
  /(?<![a-z])(old|backup|bak|orig|original|previous|draft|unused)(?![a-z])/i.test(
    name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '),
  );

/** Whether a source is a bot, a solver or a Dig client, and no helper, test or part of a starter's library. */
export function readsAsBot(name: string, text: string): boolean {
  const row = rowOf(name);
  if (!row || isLibrary(name) || isTest(name) || isSolversLauncher(text)) return false;
  if (drivesABot({ name, text })) return false;
  if (!row.signsOfABot) return startsAProgram(name, text) && (usesStarter({ name, text }) || saysReady(text));
  if (row.signsOfABot.every((sign) => sign.test(text)) || text.includes('ws://')) return true;
  if (languageOf(name) !== 'java' || !/\wState\b/.test(text)) return false;
  const source = parseJava({ name, path: name, onDisk: name, kind: 'file', bytes: text.length }, text);
  return solversAmong([source]).some((solver) => !isStub(solver));
}

const STARTS_PROGRAMS =
  /\b(subprocess|pexpect|os\.system|popen\d?|Open3|IPC::Open\d|ProcessBuilder|exec\.Command|Command::new)\b/;
const READS_ITS_INPUT =
  /\b(sys\.stdin|System\.in|os\.Stdin|io::stdin|STDIN|ARGF|fileinput|cin|scanf|getchar)\b|\$stdin|<>|(?<![.\w])(input\(|open\(0|gets\b)|[(,]\s*stdin\s*[,)]|import\b.{0,200}\bstdin\b/;
const writesType = (type: string): RegExp => new RegExp(`\\btype\\W{0,2}\\s*(:|=>?)\\s*\\\\?["']${type}\\b`);
const [WRITES_START, WRITES_READY] = [writesType('start'), writesType('ready')];

/** Whether it tries a bot as a referee would. It then has the protocol's words, but never hears Karst. */
export function drivesABot(file: Text): boolean {
  if (languageOf(file.name) === 'module' || usesStarter(file)) return false;
  const code = file.text.replace(commentsOf(file.name), '');
  if (!STARTS_PROGRAMS.test(code) || READS_ITS_INPUT.test(code)) return false;
  return WRITES_START.test(code) || (/\bready\b/.test(code) && !WRITES_READY.test(code));
}

/** In any way that a language may write `"type": "ready"`. */
const saysReady = (text: string): boolean => /\btype\b.{0,20}\bready\b/i.test(text);

export const usesStarter = ({ name, text }: Text): boolean =>
  ROWS.some((row) => isOf(row, name) && row.starter?.library?.usedBy.test(text));

/** Those that have their lines to themselves. */
const HASH_COMMENTS = /^[ \t]*(#.*|"""[\s\S]*?("""|(?![\s\S])))/gm;
const OTHER_COMMENTS = /^[ \t]*(\/\/.*|\/\*[\s\S]*?(\*\/|(?![\s\S])))/gm;

export const commentsOf = (name: string): RegExp =>
  ['python', 'script'].includes(rowOf(name)?.syntax ?? '') ? HASH_COMMENTS : OTHER_COMMENTS;

/** The same for two copies of a file, whatever their layout, quotation marks and lines of comment. */
export function gistOf(name: string, text: string): string {
  const gist = text
    .replace(commentsOf(name), '')
    .replace(/[\s{}(),]+/g, '')
    .replaceAll("'", '"');
  // A starter's manifest is named after the folder that it was written to.
  return isManifest(name) ? gist.replace(/"name":"[^"]*"/, '') : gist;
}
