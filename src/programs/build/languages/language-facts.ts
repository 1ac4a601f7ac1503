// What a row of the table of languages says, and the pieces that several rows share.

import type { BotFile } from '../../bot-files.ts';
import type { Recipe } from '../recipe.ts';
import type { RecipeFile } from '../recipe-files.ts';
import type { Tool } from './tool.ts';
import type { Version } from './version.ts';

export interface LanguageFacts {
  readonly title: string;
  readonly extensions: readonly string[];
  /** Those of its files that are never a program, such as headers. */
  readonly parts?: readonly string[];
  /** The programs that a bot in it needs. */
  readonly tools: readonly string[];
  /** Programs that together stand in for `tools`, on a machine that lacks those. */
  readonly otherTools?: readonly string[];
  /** How to get and to try each of its programs. */
  readonly programs: Readonly<Record<string, Tool>>;
  /** What the autograder installs with apt. Of `a|b` it takes the first that the system has. */
  readonly packages: readonly string[];
  /** The program that runs its source as it is. */
  readonly interpreter?: string;
  readonly starter?: Starter;
  /**
   * The release knew four languages, and took any other file for data. So that its bots still play, a bot in one of
   * those comes before any file in the rest.
   */
  readonly comesFirst?: true;

  /** How `karst similar` reads it, and how its comments look. */
  readonly syntax: 'braces' | 'javascript' | 'python' | 'script';
  /** The part of a source in which to look for a `main` and for imports, if not all of it. */
  codeOf?(text: string): string;
  readonly startsAProgram: { test(code: string): boolean };
  /** A whole bot shows all of these. By default it starts a program, and uses its starter or says "ready". */
  readonly signsOfABot?: readonly RegExp[];
  /** What a bot may have in place of the word "ready", and a test or a plot has not. */
  readonly hint?: RegExp;
  /** The statements that name a file without its extension. */
  readonly imports?: RegExp;
  /** The files that a word would stand for, if it were an import in the file `user`. */
  filesMeantBy?(word: string, user: string): string[];
  /** Words that the code means and does not spell, as `lib.util` in `from lib import util`. */
  impliedWords?(text: string): string[];
  /** Where the files of a folder see each other with no import: whether `code` cannot do without `other`. */
  needs?(code: string, other: string): boolean;

  /** Its compiler refuses a file that is not UTF-8. */
  readonly wantsUtf8?: true;
  readonly project?: Project;
  /** By default its entry is run as it is. */
  plan?(bot: Sources): Plan;
  /** Variables for every bot, as any script may start this runtime. With `heapMb` they keep it within that. */
  env?(heapMb: number | undefined): Record<string, string>;
}

/** What `karst new` writes from a folder of kits/. */
export interface Starter {
  /** The folder's name, and the word for `--lang`. */
  readonly lang: string;
  readonly aliases: readonly string[];
  /** The file that a student edits. */
  readonly main: string;
  /** The files that speak the protocol for it, and how a source shows that it needs them. */
  readonly library?: { readonly files: readonly string[]; readonly usedBy: RegExp };
}

export interface Project {
  /** The name of the file that makes a folder one. */
  readonly file: RegExp;
  /** The folders beside that file which its toolchain fills. */
  readonly outputs: readonly string[];
  /** The program that builds it. */
  readonly builder: string;
  /** The entry that the project itself names. */
  entryOf?(files: readonly BotFile[]): string | undefined;
}

export interface Sources {
  readonly folder: string;
  readonly entry: string;
  files(): RecipeFile[];
  readonly machine: Machine;
}

export type Plan = Omit<Recipe, 'folder'>;

/** The toolchains that will build the bot. */
export interface Machine {
  has(tool: string): boolean;
  /** The highest version in what the tool prints, or undefined where it fails. Throws where it is missing. */
  versionOf(tool: string, ...args: string[]): Version | undefined;
  /** Throws unless the tool passes its trial. */
  prove(tool: string): void;
  /** Whether it is a submission, whose build can count on nothing that was downloaded here. */
  readonly isMarking: boolean;
  /** Whether the bot will run from a copy that it cannot write to. */
  readonly isConfined: boolean;
}

/** No student's file has this name. It has no dot, as compilers on Windows add `.exe` only then. */
export const BUILT_NAME = '_karst_bot';
export const EXE = process.platform === 'win32' ? '.exe' : '';
export const BUILT_PROGRAM = BUILT_NAME + EXE;

/** A name that begins with a dash or an @ would be taken for an option. */
export const asArgument = (name: string): string => (/^\w/.test(name) ? name : `./${name}`);

/** Each stem with each of the endings. */
export const withEndings = (stems: readonly string[], ...endings: string[]): string[] =>
  stems.flatMap((stem) => endings.map((end) => stem + end));

/** For `a.b.c`: a, a/b and a/b/c. */
export function pathsOf(dotted: string): string[] {
  const parts = dotted.split('.').filter(Boolean);
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}
