import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, sep } from 'node:path';
import { decodeFile, LOST_LETTER, lostLetterWarnings } from '../../core/text.ts';
import { onFile } from '../../system/file-errors.ts';
import { readAtMost } from '../../system/files.ts';
import { type BotFile, botFile, listBotFiles, renamingWarnings } from '../bot-files.ts';
import { type LoadedFile, loadFile } from '../bundle.ts';
import { type Language, languageOf } from './languages.ts';

const STARTS_A_PROGRAM: Readonly<Record<Language, RegExp>> = {
  module: /\bexport\s+default\b|\bas\s+default\b|\bmodule\.exports\s*=/,
  python: /^if\s+__name__\s*==|\bstdin\b|\binput\(/m,
  java: /\bvoid\s+main\s*\(/,
  cpp: /\b(int|auto|signed|int32_t)\s+main\s*\(/,
  ruby: /\bKarst\.play\b|\bSTDIN\b|\$stdin\b|\bgets\b/,
  perl: /\bSTDIN\b|<>/,
  c: /\bmain\s*\(/,
  rust: /\bfn\s+main\s*\(/,
  go: /\bfunc\s+main\s*\(/,
  csharp: /\bMain\s*\(/,
};

const HEADER = /\.(h|hh|hpp|hxx|inc)$/i;
export const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(\*\/|$)|"""[\s\S]*?("""|$)|"(\\.|[^"\\\n])*"?|'(\\.|[^'\\\n])'/g;
/** More than anyone writes by hand. What comes after is not searched. */
const SEARCHED_BYTES = 1_000_000;

export function readText(path: string): string {
  const bytes = onFile(path, (file) => readAtMost(file, SEARCHED_BYTES));
  return decodeFile(path, bytes).text;
}

function readCode(path: string): string {
  return languageOf(path) === 'java' ? javaCodeOf(readText(path)) : readText(path);
}

/** Java without its comments and strings. */
export const javaCodeOf = (text: string): string => forJavac(text).replace(COMMENT_OR_STRING, ' ');

/** A lost letter becomes a glottal stop, which looks like a question mark and may stand in a Java name. */
const forJavac = (text: string): string => text.replaceAll(LOST_LETTER, '\u0294');

export interface RecipeFile extends BotFile {
  /** For a Java file whose copy is to differ from it. */
  readonly rewrite?: (text: string) => string;
}

/** javac gives up at a byte-order mark, or at one accent that Windows saved in its own encoding. */
export function loadForBuild(file: RecipeFile, warn: (line: string) => void): LoadedFile {
  const loaded = loadFile(file);
  for (const line of renamingWarnings([file])) warn(line);
  if (file.kind === 'link' || languageOf(file.name) !== 'java') return loaded;
  const { text } = decodeFile(file.name, loaded.content);
  const code = text.replace(COMMENT_OR_STRING, (found) => (found.startsWith('/') ? '' : found));
  for (const line of lostLetterWarnings(file.path, code)) warn(line);
  return { ...loaded, content: Buffer.from(file.rewrite?.(forJavac(text)) ?? forJavac(text)) };
}

export function startsAProgram(path: string): boolean {
  const language = languageOf(path);
  return language !== undefined && STARTS_A_PROGRAM[language].test(readCode(path));
}

/** The files that a C++ file includes, less their folders. */
export function includesOf(path: string): string[] {
  return [...readCode(path).matchAll(/#\s*include\s*"([^"\n]+)"/g)].map(([, name]) => posix.basename(name!));
}

export interface JavaFacts {
  /** The parts of its package's name. */
  readonly packageParts: readonly string[];
  /** The name that javac demands of the file, less `.java`. */
  readonly fileName: string;
  readonly mainClass: string;
  /** The types that it declares, nested ones aside. */
  readonly types: readonly string[];
}

export const readJavaFacts = (path: string): JavaFacts => javaFactsOf(readCode(path));

export function javaFactsOf(code: string): JavaFacts {
  const types: string[] = [];
  let depth = 0;
  let publicClass: string | undefined;
  let mainClass: string | undefined;
  const landmarks =
    /[{}]|\bvoid\s+main\s*\(|\b(public\s+(?:\w+\s+){0,3}?)?(?:class|enum|record|interface)\s+([\p{L}\d_$]+)/gu;
  for (const [text, isPublic, name] of code.matchAll(landmarks)) {
    if (text === '{' || text === '}') depth += text === '{' ? 1 : -1;
    else if (!name) mainClass ??= types.at(-1);
    else if (depth === 0) {
      types.push(name);
      if (isPublic) publicClass ??= name;
    }
  }
  const fileName = publicClass ?? mainClass ?? types.at(-1) ?? 'Main';
  const packageParts =
    code
      .match(/\bpackage\s+([\p{L}\d_$.]+)\s*;/u)?.[1]
      ?.split('.')
      .filter(Boolean) ?? [];
  return { packageParts, fileName, types, mainClass: [...packageParts, mainClass ?? fileName].join('.') };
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
  return languageOf(name) !== undefined || HEADER.test(name) || name.endsWith('.sh');
}

function* namesIn(file: BotFile): Generator<string> {
  const language = languageOf(file.name);
  for (const word of new Set(readCode(file.path).match(/[\p{L}\d_./-]{1,200}/gu))) {
    for (const name of [word, ...filesMeantBy(word, language)]) {
      yield posix.join(posix.dirname(file.name), name);
      if (file.name.includes('/')) yield posix.normalize(name);
    }
  }
}

/** The files that a word would stand for, if it were an import. */
function filesMeantBy(word: string, language: Language | undefined): string[] {
  const ending = (stems: string[], ...endings: string[]): string[] =>
    stems.flatMap((stem) => endings.map((end) => stem + end));
  const stem = word.replace(/\.\w+$/, '');
  const parts = word.split('.').filter(Boolean);
  const packages = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
  if (language === 'python') return ending(packages, '.py', '/__init__.py');
  if (language === 'java') return ending(packages, '.java');
  if (language === 'module') return ending([stem], '.ts', '.mts', '.js', '.mjs', '/index.ts', '/index.js');
  return HEADER.test(word) ? ending([stem], '.cpp', '.cc') : [];
}
