// C++ and C, which are built alike.

import { devNull } from 'node:os';
import { posix } from 'node:path';
import type { RecipeFile } from '../recipe-files.ts';
import { allOf, bareCode, readText } from '../source-text.ts';
import {
  asArgument,
  BUILT_PROGRAM,
  type LanguageFacts,
  type Plan,
  type Sources,
  withEndings,
} from './language-facts.ts';
import { apt, get, winget } from './tool.ts';

const ELSEWHERE = {
  darwin: 'xcode-select --install',
  win32: `${winget('BrechtSanders.WinLibs.POSIX.UCRT')}, which is MinGW-w64`,
};
const HEADERS = ['.h', '.hh', '.hpp', '.hxx', '.inc'];
export const HEADER = /\.(h|hh|hpp|hxx|inc)$/i;

/** An empty library takes the compiler, the headers, the assembler and the linker. */
const emptyLibrary = (language: string, header: string): string[] => [
  ...['-shared', '-include', header, '-x', language, devNull],
  ...['-lm', '-o', devNull],
];

const besideHeader = (word: string, ...endings: string[]): string[] =>
  HEADER.test(word) ? withEndings([word.replace(/\.\w+$/, '')], ...endings) : [];

export const cpp: LanguageFacts = {
  title: 'C++',
  extensions: ['.cpp', '.cc', '.cxx'],
  parts: HEADERS,
  tools: ['g++'],
  programs: {
    'g++': {
      install: get('a C++ compiler', { linux: apt('g++'), ...ELSEWHERE }),
      aliases: ['clang++', 'c++'],
      trial: ['-std=c++17', ...emptyLibrary('c++', 'cstdio')],
    },
  },
  packages: ['g++'],
  starter: {
    lang: 'cpp',
    aliases: ['c++'],
    main: 'bot.cpp',
    library: { files: ['karst.hpp', 'json.hpp'], usedBy: /#\s*include\s*"(karst|json)\.hpp"/ },
  },
  comesFirst: true,
  syntax: 'braces',
  startsAProgram: /\b(int|auto|signed|int32_t)\s+main\s*\(/,
  signsOfABot: [/\bmain\s*\(/, /\bkarst\.hpp|"ready\\?"/],
  hint: /\bkarst\.hpp/,
  filesMeantBy: (word) => besideHeader(word, '.cpp', '.cc'),
  plan: (bot) => planFor(bot, cpp, ['g++', '-std=c++20'], 'c++', []),
};

export const c: LanguageFacts = {
  title: 'C',
  extensions: ['.c'],
  parts: ['.h', '.inc'],
  tools: ['gcc'],
  programs: {
    gcc: {
      install: get('a C compiler', { linux: apt('gcc libc6-dev'), ...ELSEWHERE }),
      aliases: ['clang', 'cc'],
      trial: emptyLibrary('c', 'stdio.h'),
    },
  },
  packages: ['gcc', 'libc6-dev'],
  syntax: 'braces',
  startsAProgram: { test: (code) => /\bmain\s*\([^()]*\)\s*\{/.test(bareCode(code)) },
  imports: /#[ \t]*include[ \t]*".*/g,
  filesMeantBy: (word) => besideHeader(word, '.c'),
  wantsUtf8: true,
  // Compilers differ in their default, and what builds at home must build in a class.
  plan: (bot) => planFor(bot, c, ['gcc', '-std=gnu17'], 'c', ['-lm']),
};

/** The files that a source includes, less their folders. */
const includesOf = ({ path }: RecipeFile, pattern: RegExp): string[] =>
  allOf(readText(path), pattern).map((name) => posix.basename(name));

const QUOTED = /#\s*include\s*"([^"\n]+)"/g;
const BRACKETED = /#\s*include\s*<([^<>\n]+)>/g;
const OF_TESTS = /(^|\/)(tests?|examples?)[/_]|_test\.c$/i;

function planFor(
  { entry, files: list }: Sources,
  { extensions, startsAProgram, comesFirst }: LanguageFacts,
  compiler: readonly string[],
  language: string,
  libraries: readonly string[],
): Plan {
  // A precompiled header is taken for its source, however old it is.
  const all = list();
  const precompiled = new Set(all.map(({ name }) => `${name}.gch`));
  const files = all.filter(({ name }) => !precompiled.has(name));
  const sources = files.filter(
    ({ name, kind }) => kind !== 'link' && extensions.includes(posix.extname(name).toLowerCase()),
  );
  const included = new Set(sources.flatMap((file) => includesOf(file, QUOTED)));
  const isApart = ({ name, path }: RecipeFile): boolean =>
    included.has(posix.basename(name)) ||
    startsAProgram.test(readText(path)) ||
    (!comesFirst && OF_TESTS.test(name));
  const units = sources
    .filter((file) => file.name === entry || !isApart(file))
    .map(({ name }) => asArgument(name));
  // As a Makefile would say, for a project with src/ and include/.
  const homesOf = (names: ReadonlySet<string>): string[] =>
    files.filter(({ name }) => names.has(posix.basename(name))).map(({ name }) => posix.dirname(name));
  const homes = new Set([posix.dirname(entry), ...homesOf(included)]);
  const quoted = homes.size > 1 ? [...homes].flatMap((home) => ['-iquote', asArgument(home)]) : [];
  const bracketed = comesFirst
    ? []
    : homesOf(new Set(sources.flatMap((file) => includesOf(file, BRACKETED))));
  const paths = [...quoted, ...[...new Set(bracketed)].flatMap((home) => ['-idirafter', asArgument(home)])];
  return {
    files: () => files,
    build: [
      ...compiler,
      '-O2',
      '-pthread',
      ...paths,
      '-o',
      BUILT_PROGRAM,
      '-x',
      language,
      ...units,
      ...libraries,
    ],
    run: [`./${BUILT_PROGRAM}`],
  };
}
