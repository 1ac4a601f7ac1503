import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, sep } from 'node:path';
import { readSourceFile } from '../files.ts';
import { type BotFile, botFile, listBotFiles, SUBMISSION_LIMITS } from '../submission.ts';
import { type Language, languageOf } from './languages.ts';

const STARTS_A_PROGRAM: Readonly<Record<Language, RegExp>> = {
  module: /\bexport\s+default\b|\bas\s+default\b|\bmodule\.exports\s*=/,
  python: /^if\s+__name__\s*==|\bstdin\b|\binput\(/m,
  java: /\bvoid\s+main\s*\(/,
  cpp: /\b(int|auto|signed|int32_t)\s+main\s*\(/,
};

/** What an import may leave off the name of a file. */
const ENDINGS: Readonly<Record<Language, readonly string[]>> = {
  module: ['.ts', '.mts', '.js', '.mjs', '/index.ts', '/index.js'],
  python: ['.py', '/__init__.py'],
  java: ['.java'],
  cpp: ['.cpp', '.cc'],
};

const HEADER_OR_SCRIPT = /\.(h|hh|hpp|hxx|inc|sh)$/i;
const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(\*\/|$)|"""[\s\S]*?("""|$)|"(\\.|[^"\\\n])*"?|'(\\.|[^'\\\n])'/g;
/** More than anyone writes by hand. What comes after is not searched. */
const SEARCHED_LENGTH = 1_000_000;

function readCode(path: string): string {
  const text = readSourceFile(path, SUBMISSION_LIMITS.bytes, 'a bot').text.slice(0, SEARCHED_LENGTH);
  return languageOf(path) === 'java' ? text.replace(COMMENT_OR_STRING, ' ') : text;
}

export function startsAProgram(path: string): boolean {
  const language = languageOf(path);
  return language !== undefined && STARTS_A_PROGRAM[language].test(readCode(path));
}

export interface JavaFacts {
  /** The parts of its package's name. */
  readonly packageParts: readonly string[];
  /** The name that javac demands of the file, less `.java`. */
  readonly fileName: string;
  readonly mainClass: string;
}

export function readJavaFacts(path: string): JavaFacts {
  const code = readCode(path);
  let depth = 0;
  let latest: string | undefined;
  let publicClass: string | undefined;
  let mainClass: string | undefined;
  const landmarks =
    /[{}]|\bvoid\s+main\s*\(|\b(public\s+(?:\w+\s+){0,3}?)?(?:class|enum|record|interface)\s+([\p{L}\d_$]+)/gu;
  for (const [text, isPublic, name] of code.matchAll(landmarks)) {
    if (text === '{' || text === '}') depth += text === '{' ? 1 : -1;
    else if (!name) mainClass ??= latest;
    else if (depth === 0) {
      latest = name;
      if (isPublic) publicClass ??= name;
    }
  }
  const fileName = publicClass ?? mainClass ?? latest ?? 'Main';
  const packageParts =
    code
      .match(/\bpackage\s+([\p{L}\d_$.]+)\s*;/u)?.[1]
      ?.split('.')
      .filter(Boolean) ?? [];
  return { packageParts, fileName, mainClass: [...packageParts, mainClass ?? fileName].join('.') };
}

/**
 * A file with the source files in and under its folder that it names, and those that they name. The rest of
 * the folder, which may be anyone's home, is no part of the bot.
 */
export function withCompanions(path: string): BotFile[] {
  const folder = realpathSync(dirname(path));
  const files = new Map(listBotFiles(path).map((file) => [file.name, file]));
  const nearby = new Set(readdirSync(folder));
  for (const file of files.values()) {
    if (!isSource(file.name) && file.name !== basename(path)) continue;
    for (const name of namesIn(file)) {
      if (files.has(name) || !nearby.has(name.split('/')[0]!) || !isSource(name)) continue;
      const real = existsSync(join(folder, name)) ? realpathSync(join(folder, name)) : '';
      if (real.startsWith(join(folder, sep)) && statSync(real).isFile())
        files.set(name, botFile(name, real)!);
    }
  }
  return [...files.values()];
}

function isSource(name: string): boolean {
  return languageOf(name) !== undefined || HEADER_OR_SCRIPT.test(name);
}

function* namesIn(file: BotFile): Generator<string> {
  const language = languageOf(file.name);
  const endings = ENDINGS[language ?? 'cpp'];
  for (const word of new Set(readCode(file.path).match(/[\p{L}\d_./-]{1,200}/gu))) {
    const parts = word.split('.').filter(Boolean);
    const dotted = parts.slice(0, 6).map((_, index) => parts.slice(0, index + 1).join('/'));
    const stems = language === 'python' || language === 'java' ? dotted : [word.replace(/\.\w+$/, '')];
    for (const name of [word, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))]) {
      yield posix.join(posix.dirname(file.name), name);
      if (file.name.includes('/')) yield posix.normalize(name);
    }
  }
}
