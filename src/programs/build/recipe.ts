import { statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { fileError } from '../../core/errors.ts';
import { lostLetterWarnings } from '../../core/text.ts';
import { type BotFile, listBotFiles } from '../bot-files.ts';
import { orSolverAlone, recipeForSolverFile, recipeForSolverIn } from '../cornell/solver-recipe.ts';
import { findEntryPoint, findHome, holdsOwnBot, speaksProtocol } from '../recognise/entry-point.ts';
import { type Found, findLaterBot } from '../recognise/later-language-bot.ts';
import { asArgument, type LanguageFacts, type Machine } from './languages/language-facts.ts';
import { isOf, languageOf, ROWS, rowOf, sourceKinds } from './languages.ts';
import { isManifest, MANIFEST, parseManifest, readManifestFile } from './manifest.ts';
import { listProjectFiles, projectAround, projectRowOf } from './projects.ts';
import { withPythonLibrary } from './python-library.ts';
import { isVendored, type RecipeFile } from './recipe-files.ts';
import { isExecutableScript, selfStartOf } from './self-starting.ts';
import { withCompanions } from './sources.ts';
import { freshBuild } from './stale-outputs.ts';
import type { Program, Runner } from './toolchains/find-program.ts';
import { machineFor } from './toolchains/questions.ts';
import { missingBuildWarnings } from './warnings/missing-build.ts';
import { otherBotWarnings } from './warnings/other-bots.ts';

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
  /** Where a build that failed with this output is the machine's fault: what that lacks, from the word "needs" on. */
  lack?(output: string): string | undefined;
  /** Its first word may also be a module, or a script in a language that has an interpreter. */
  readonly run: readonly string[];
  /** Where Python looks last for modules, if the bot runs where it lies. A copy has them among its files. */
  readonly pythonPath?: string;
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

/** With `isAlone`, a single file brings none of the files beside it. `runner` is who will build it. */
export function recipeForPath(path: string, isAlone: boolean, runner: Runner = 'user'): Recipe {
  const machine = machineFor(path, runner, isAlone);
  if (statSync(path).isDirectory()) return recipeForFolder(path, machine);
  if (isManifest(path)) return recipeForManifest(dirname(path), basename(path), machine);
  if (projectRowOf(basename(path))) return recipeForFolder(dirname(path), machine);
  if (!languageOf(path) || !statSync(path).isFile()) {
    throw fileError(
      path,
      `a bot's file is ${sourceKinds()}; for any other program use cmd: or a ${MANIFEST}`,
    );
  }
  const solver = languageOf(path) === 'java' && !speaksProtocol(path) && recipeForSolverFile(path, isAlone);
  if (solver) return solver;
  const inProject = !isAlone && projectAround(path);
  if (inProject) return recipeForEntry(...inProject, () => listProjectFiles(inProject[0]), machine);
  const files = (): BotFile[] => (isAlone ? listBotFiles : withCompanions)(path);
  return withPythonLibrary(recipeForEntry(dirname(path), basename(path), files, machine), path, files);
}

function recipeForFolder(path: string, machine: Machine): Recipe {
  const isAlone = machine.isMarking;
  const { folder, manifest } = findHome(path);
  // Whoever marks a submission has not seen its files.
  const warned = (recipe: Recipe, words: readonly string[]): Recipe =>
    isAlone
      ? { ...recipe, warnings: [...(recipe.warnings ?? []), ...otherBotWarnings(recipe.folder, words)] }
      : recipe;
  if (manifest) {
    const recipe = recipeForManifest(folder, manifest, machine);
    return orSolverAlone(warned(recipe, [...(recipe.build ?? []), ...recipe.run]));
  }
  const solver = !holdsOwnBot(folder) && recipeForSolverIn(path, isAlone);
  if (solver) return solver;
  const later = findLaterBot(path);
  if (later) return warned(recipeForLater(later, machine), [later.entry]);
  const entry = findEntryPoint(folder);
  const files = (): BotFile[] => listBotFiles(folder);
  const recipe = recipeForEntry(folder, entry, files, machine);
  // A submission was given its library when it was taken in.
  if (isAlone) return warned(recipe, [entry]);
  const start = join(folder, entry);
  return withPythonLibrary(recipe, start, () => withCompanions(start));
}

const recipeForLater = ({ folder, entry }: Found, machine: Machine): Recipe =>
  recipeForEntry(folder, entry, () => listProjectFiles(folder), machine);

/** A plain `cargo run` or `dotnet run`, which a read-only folder would stop, means the project. */
const buildsAsItStarts = (run: readonly string[]): boolean =>
  /^(cargo|dotnet) run( (-[qr]|--(release|quiet|offline)|(-c|--configuration) Release))*$/.test(
    run.join(' '),
  );

function recipeForManifest(folder: string, file: string, machine: Machine): Recipe {
  const path = join(folder, file);
  const manifest = parseManifest(readManifestFile(path));
  const { name, run, build } = manifest;
  const warnings = lostLetterWarnings(path, manifest);
  if (build) {
    // Cargo's own trial cannot reach the compiler and the linker.
    if (build[0] === 'cargo' && machine.has('cargo')) machine.prove('rustc');
    const fresh = freshBuild(folder, build, run);
    const row = ROWS.find(({ tools }) => tools.includes(build[0]!) && build[0] !== 'gcc');
    const files = (): RecipeFile[] => inUtf8(fresh.files, row);
    return { name, folder, files, build: fresh.build, run, warnings, ...selfStartOf(folder, run) };
  }
  const [entry, ...args] = [posix.normalize(run[0]!), ...run.slice(1)];
  const { plan, interpreter } = rowOf(entry) ?? {};
  const own = selfStartOf(folder, run);
  const isCompiled = plan && !interpreter && !isExecutableScript(join(folder, entry));
  const files = isCompiled ? listProjectFiles(folder) : [];
  if (!files.some((one) => one.name === entry)) {
    const project = buildsAsItStarts(run) && findLaterBot(folder);
    if (project && machine.isConfined) return { ...recipeForLater(project, machine), name };
    const unbuilt = project ? [] : missingBuildWarnings(folder, run, machine.isMarking);
    return {
      name,
      folder,
      files: () => listBotFiles(folder),
      run,
      warnings: [...warnings, ...unbuilt],
      ...own,
    };
  }
  const recipe = recipeForEntry(folder, entry, () => files, machine);
  return {
    ...recipe,
    name,
    run: [...recipe.run, ...args],
    warnings: [...warnings, ...(recipe.warnings ?? [])],
  };
}

export function recipeForEntry(
  folder: string,
  entry: string,
  list: () => BotFile[],
  machine = machineFor(folder, 'user', false),
): Recipe {
  const row = rowOf(entry);
  let listed: RecipeFile[] | undefined;
  const files = (): RecipeFile[] => (listed ??= inUtf8(list(), row));
  return {
    folder,
    ...(row?.plan?.({ folder, entry, files, machine }) ?? { files, run: [asArgument(entry)] }),
  };
}

function inUtf8(files: RecipeFile[], row: LanguageFacts | undefined): RecipeFile[] {
  const isDecoded = ({ name }: BotFile): boolean =>
    row?.wantsUtf8 === true && isOf(row, name) && !isVendored(name);
  return files.map((file) => (isDecoded(file) ? { ...file, rewrite: (text) => text } : file));
}
