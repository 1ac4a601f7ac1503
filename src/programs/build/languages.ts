import { extname } from 'node:path';

interface LanguageFacts {
  readonly title: string;
  readonly extensions: readonly string[];
  /** The programs that a bot in it needs, by their names in known-tools.ts. */
  readonly tools: readonly string[];
  /** Programs that together stand in for `tools`, on a machine that lacks those. */
  readonly otherTools?: readonly string[];
  /** The program that runs its source as it is. */
  readonly interpreter?: string;
  readonly starter?: Starter;
}

/** What `karst new` writes from a folder of kits/. */
export interface Starter {
  /** The folder's name, and the word for `--lang`. */
  readonly lang: string;
  readonly aliases: readonly string[];
  /** The file that a student edits. */
  readonly main: string;
}

const TABLE = {
  module: {
    title: 'TypeScript and JavaScript',
    extensions: ['.ts', '.mts', '.js', '.mjs', '.cjs'],
    tools: ['node'],
    starter: { lang: 'ts', aliases: ['typescript'], main: 'bot.ts' },
  },
  python: {
    title: 'Python',
    extensions: ['.py'],
    tools: ['python3'],
    interpreter: 'python3',
    starter: { lang: 'python', aliases: ['py'], main: 'bot.py' },
  },
  java: {
    title: 'Java',
    extensions: ['.java'],
    tools: ['javac', 'java'],
    starter: { lang: 'java', aliases: [], main: 'Bot.java' },
  },
  cpp: {
    title: 'C++',
    extensions: ['.cpp', '.cc', '.cxx'],
    tools: ['g++'],
    starter: { lang: 'cpp', aliases: ['c++'], main: 'bot.cpp' },
  },
  ruby: {
    title: 'Ruby',
    extensions: ['.rb'],
    tools: ['ruby'],
    interpreter: 'ruby',
    starter: { lang: 'ruby', aliases: ['rb'], main: 'bot.rb' },
  },
  perl: { title: 'Perl', extensions: ['.pl'], tools: ['perl'], interpreter: 'perl' },
  c: { title: 'C', extensions: ['.c'], tools: ['gcc'] },
  rust: {
    title: 'Rust',
    extensions: ['.rs'],
    tools: ['rustc'],
    starter: { lang: 'rust', aliases: ['rs'], main: 'bot.rs' },
  },
  go: { title: 'Go', extensions: ['.go'], tools: ['go'] },
  csharp: { title: 'C#', extensions: ['.cs'], tools: ['dotnet'], otherTools: ['mcs', 'mono'] },
} satisfies Record<string, LanguageFacts>;

export type Language = keyof typeof TABLE;

export const LANGUAGES: Readonly<Record<Language, LanguageFacts>> = TABLE;

export const STARTERS: readonly Starter[] = Object.values(LANGUAGES).flatMap(({ starter }) => starter ?? []);

const BY_EXTENSION = new Map(
  Object.entries(LANGUAGES).flatMap(([language, { extensions }]) =>
    extensions.map((extension) => [extension, language as Language]),
  ),
);

export const SOURCE_KINDS = '.ts, .js, .mjs, .py, .java or .cpp';

export function languageOf(file: string): Language | undefined {
  return /\.d\.m?ts$/i.test(file) ? undefined : BY_EXTENSION.get(extname(file).toLowerCase());
}

export function interpreterOf(file: string): string | undefined {
  const language = languageOf(file);
  return language && LANGUAGES[language].interpreter;
}
