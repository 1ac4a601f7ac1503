// What a file's name and text say of its part in a submission that holds more than one program.

import { posix } from 'node:path';
import { type Language, languageOf } from './build/languages.ts';
import { MANIFEST } from './build/manifest.ts';
import { parseJava } from './cornell/java-source.ts';
import { isStub, solversAmong } from './cornell/solver.ts';

export const CALLS_PLAY = /\bkarst\.play\(|^from karst import .*(\bplay\b|\*)/m;

/** A whole bot shows all of its language's. */
const SIGNS_OF_A_BOT: Partial<Record<Language, readonly RegExp[]>> = {
  python: [new RegExp(`${CALLS_PLAY.source}|["']ready["']`, 'm')],
  module: [/\bexport\s+default\b|\bmodule\.exports\s*=/, /\bview\b/],
  java: [/\bvoid\s+main\s*\(/, /\bkarst\.|"ready\\?"/],
  cpp: [/\bmain\s*\(/, /\bkarst\.hpp|"ready\\?"/],
};

/** An installed package, or the file that a starter speaks the protocol with. */
export const isLibrary = (name: string): boolean =>
  /(^|\/)(node_modules\/|karst\/(Arena|Json)\.java$|json\.hpp$|karst(\W+\d+\)?)?\.\w+$)/.test(name);

/** Told from a bot that its author called karst.py. */
export const isPythonsLibrary = (name: string, text: string): boolean =>
  /(^|\/)karst\.py$/.test(name) && /^def play\(/m.test(text) && !/^(if __name__|play\()/m.test(text);

export const isTest = (name: string): boolean => /(^|\/)tests?([/_.])|[_.]test\.|Test\.java$/.test(name);

/** Whether a path says that its author has put it aside, as `bot_old.py` and `backup/bot.py` do. */
export const isSetAside = (name: string): boolean =>
  /(?<![a-z])(old|backup|bak|orig|original|previous|draft|unused)(?![a-z])/i.test(
    name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '),
  );

/** Whether a source is a bot, a solver or a Dig client, and no helper, test or part of a starter's library. */
export function readsAsBot(name: string, text: string): boolean {
  const language = languageOf(name);
  if (!language || isLibrary(name) || isTest(name) || text.includes('SolverLoader')) return false;
  if (SIGNS_OF_A_BOT[language]?.every((sign) => sign.test(text)) || text.includes('ws://')) return true;
  if (language !== 'java' || !/\wState\b/.test(text)) return false;
  const source = parseJava({ name, path: name, onDisk: name, kind: 'file', bytes: text.length }, text);
  return solversAmong([source]).some((solver) => !isStub(solver));
}

/** Those that have their lines to themselves. */
const PYTHON_COMMENTS = /^[ \t]*(#.*|"""[\s\S]*?("""|(?![\s\S])))/gm;
const OTHER_COMMENTS = /^[ \t]*(\/\/.*|\/\*[\s\S]*?(\*\/|(?![\s\S])))/gm;

/** The same for two copies of a file, whatever their layout, quotation marks and lines of comment. */
export function gistOf(name: string, text: string): string {
  const comments = languageOf(name) === 'python' ? PYTHON_COMMENTS : OTHER_COMMENTS;
  const gist = text
    .replace(comments, '')
    .replace(/[\s{}(),]+/g, '')
    .replaceAll("'", '"');
  // A starter's manifest is named after the folder that it was written to.
  return posix.basename(name).toLowerCase() === MANIFEST ? gist.replace(/"name":"[^"]*"/, '') : gist;
}
