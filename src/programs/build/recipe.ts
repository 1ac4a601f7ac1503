import { statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { fileError } from '../../core/errors.ts';
import { lostLetterWarnings } from '../../core/text.ts';
import { readSourceFile } from '../../system/files.ts';
import { type BotFile, listBotFiles } from '../bot-files.ts';
import { orSolverAlone, recipeForSolverFile, recipeForSolverIn } from '../cornell/solver-recipe.ts';
import { findEntryPoint, findHome, holdsOwnBot, speaksProtocol } from './entry-point.ts';
import { languageOf, SOURCE_KINDS } from './languages.ts';
import { MANIFEST, MANIFEST_BYTES, parseManifest } from './manifest.ts';
import { rivalWarnings } from './rivals.ts';
import { includesOf, type RecipeFile, readJavaFacts, startsAProgram, withCompanions } from './sources.ts';
import type { Program } from './toolchain.ts';

/** What a BOT comes to: its files, and the commands to run among them. */
export interface Recipe {
  /** The name that it gives itself. */
  readonly name?: string;
  readonly folder: string;
  /** Called only if a copy is needed. */
  files(): RecipeFile[];
  readonly build?: readonly string[];
  /** Variables that the build needs. */
  readonly buildEnv?: Readonly<Record<string, string>>;
  /** Its first word may also be a module, or a script in a language that has an interpreter. */
  readonly run: readonly string[];
  /** What the build makes, where `run` does not name it. */
  readonly product?: string;
  readonly warnings?: readonly string[];
  /** The program to start in place of that word, where the user named a toolchain by its path. */
  readonly interpreter?: Program;
}

/** The files in its folder that it seems to run. A wrong guess only costs a second build. */
export function productsOf({ run, product }: Recipe): string[] {
  return product ? [product] : run.filter((word) => /^(\.\/[\w./-]+|\w[\w/-]*\.[a-z]+)$/.test(word));
}

/** With `isAlone`, a single file brings none of the files beside it. */
export function recipeForPath(path: string, isAlone: boolean): Recipe {
  if (statSync(path).isDirectory()) return recipeForFolder(path, isAlone);
  if (basename(path).toLowerCase() === MANIFEST) return recipeForManifest(dirname(path), basename(path));
  if (!languageOf(path) || !statSync(path).isFile()) {
    throw fileError(path, `a bot's file is ${SOURCE_KINDS}; for any other program use cmd: or a ${MANIFEST}`);
  }
  const solver = languageOf(path) === 'java' && !speaksProtocol(path) && recipeForSolverFile(path, isAlone);
  if (solver) return solver;
  return recipeForEntry(dirname(path), basename(path), () => (isAlone ? listBotFiles : withCompanions)(path));
}

function recipeForFolder(path: string, isAlone: boolean): Recipe {
  const { folder, manifest } = findHome(path);
  // Whoever marks a submission has not seen its files.
  const warned = (recipe: Recipe, words: readonly string[]): Recipe =>
    isAlone ? { ...recipe, warnings: [...(recipe.warnings ?? []), ...rivalWarnings(folder, words)] } : recipe;
  if (manifest) {
    const recipe = recipeForManifest(folder, manifest);
    return orSolverAlone(warned(recipe, [...(recipe.build ?? []), ...recipe.run]));
  }
  const solver = !holdsOwnBot(folder) && recipeForSolverIn(path, isAlone);
  if (solver) return solver;
  const entry = findEntryPoint(folder);
  return warned(
    recipeForEntry(folder, entry, () => listBotFiles(folder)),
    [entry],
  );
}

function recipeForManifest(folder: string, file: string): Recipe {
  const path = join(folder, file);
  const manifest = parseManifest(readSourceFile(path, MANIFEST_BYTES, `a ${MANIFEST}`));
  const { name, run, build } = manifest;
  const warnings = lostLetterWarnings(path, manifest);
  return { name, folder, files: () => listBotFiles(folder), build: build ?? undefined, run, warnings };
}

export function recipeForEntry(folder: string, entry: string, files: () => BotFile[]): Recipe {
  const language = languageOf(entry);
  if (language === 'java') return javaRecipe(folder, entry, files());
  if (language === 'cpp') return cppRecipe(folder, entry, files());
  if (language === 'rust') {
    const build = [
      'rustc',
      '--edition',
      '2021',
      '-O',
      '--crate-name',
      'bot',
      '-o',
      '.bot',
      asArgument(entry),
    ];
    return { folder, files, build, run: ['./.bot'] };
  }
  return { folder, files, run: [asArgument(entry)] };
}

/** Files are moved to where javac looks for them: a class hands in `alice.java`, whatever is inside. */
function javaRecipe(folder: string, entry: string, files: readonly BotFile[]): Recipe {
  const { packageParts, fileName, mainClass } = readJavaFacts(join(folder, entry));
  const main = posix.join(...packageParts, `${fileName}.java`);
  const placed = files.map((file) => {
    if (file.name === entry) return { ...file, name: main };
    if (file.kind === 'link' || languageOf(file.name) !== 'java') return file;
    return { ...file, name: posix.join(...readJavaFacts(file.path).packageParts, posix.basename(file.name)) };
  });
  const chosen = placed.filter(({ name }, index) => name !== main || files[index]!.name === entry);
  return {
    folder,
    files: () => [...new Map(chosen.map((file) => [file.name, file])).values()],
    build: ['javac', '-encoding', 'UTF-8', '-sourcepath', '.', '-d', '.classes', main],
    run: ['java', '-cp', '.classes', mainClass],
    product: `.classes/${mainClass.replaceAll('.', '/')}.class`,
  };
}

function cppRecipe(folder: string, entry: string, files: BotFile[]): Recipe {
  const sources = files.filter(({ name, kind }) => kind !== 'link' && languageOf(name) === 'cpp');
  const included = new Set(sources.flatMap(({ path }) => includesOf(path)));
  const isUnit = ({ name, path }: BotFile): boolean =>
    name === entry || !(included.has(posix.basename(name)) || startsAProgram(path));
  const units = sources.filter(isUnit).map(({ name }) => asArgument(name));
  // As a Makefile would say, for a project with src/ and include/.
  const headers = files.filter(({ name }) => included.has(posix.basename(name)));
  const homes = new Set([entry, ...headers.map(({ name }) => name)].map(posix.dirname));
  const paths = homes.size > 1 ? [...homes].flatMap((home) => ['-iquote', asArgument(home)]) : [];
  return {
    folder,
    files: () => files,
    build: ['g++', '-std=c++20', '-O2', '-pthread', ...paths, '-o', '.bot', '-x', 'c++', ...units],
    run: ['./.bot'],
  };
}

/** A name that begins with a dash or an @ would be taken for an option. */
function asArgument(name: string): string {
  return /^\w/.test(name) ? name : `./${name}`;
}
