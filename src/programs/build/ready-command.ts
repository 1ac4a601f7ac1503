import { posix, resolve } from 'node:path';
import { hasStandIn } from '../../system/file-names.ts';
import { contentOf } from '../bot-files.ts';
import type { LoadedFile } from '../bundle.ts';
import { type Confinement, isConfined } from '../confinement.ts';
import { storeFiles } from '../file-store.ts';
import { isWhole, lossOfFiles } from '../inventory.ts';
import { BuildError, buildWith } from './build.ts';
import type { Command, Place } from './command.ts';
import { linksForSpellings, respelt } from './file-spelling.ts';
import { hostModule } from './module-host.ts';
import { commandToBuild, commandToRun } from './program-word.ts';
import { productsOf, type Recipe } from './recipe.ts';
import { readyToRun, scriptOf } from './shebang.ts';

/** What a recipe runs, and the folder that has all that it needs. */
export interface ReadyCommand {
  readonly command: Command;
  readonly place: Place;
}

/** A submission always gets one, so that it is mended alike with and without the sandbox. */
export function needsCopy(recipe: Recipe, confinement: Confinement): boolean {
  const { build, folder, run } = recipe;
  if (build !== undefined || isConfined(confinement) || confinement.alone) return true;
  return hasStandIn(resolve(folder, run[0]!)) || callsScriptsToMend(recipe);
}

/** The script that is started can be mended where it lies, but not those that it calls. */
function callsScriptsToMend({ run, files }: Recipe): boolean {
  const started = run.filter((word) => word.endsWith('.sh')).map(posix.normalize);
  if (started.length === 0) return false;
  const others = files().filter(
    ({ name, kind }) => kind !== 'link' && name.endsWith('.sh') && !started.includes(name),
  );
  return others.some((file) => scriptOf(file.name, contentOf(file))?.mended);
}

/** Builds what needs that. With `files`, it runs from a copy of them. */
export async function readyCommand(
  recipe: Recipe,
  files: readonly LoadedFile[] | undefined,
  spec: string,
  confinement: Confinement,
): Promise<ReadyCommand> {
  const buildCommand = await buildCommandFor(recipe, files ?? [], spec, confinement);
  const build = buildCommand && {
    ...buildWith(buildCommand, spec, confinement),
    // There a product's name has an ending that the recipe does not know.
    products: process.platform === 'win32' ? [] : productsOf(recipe),
  };
  const blame = (error: unknown): never => {
    if (error instanceof BuildError) error.lack = recipe.lack?.(error.output);
    throw error;
  };
  const folder = files
    ? await storeFiles(mended(files, recipe), confinement, build).catch(blame)
    : resolve(recipe.folder);
  const run = respelt(recipe.run, folder);
  const command = recipe.interpreter
    ? { program: recipe.interpreter, args: run.slice(1) }
    : await commandToRun(run, folder, spec, confinement).finally(() => {
        if (files && !isWhole(folder)) throw lossOfFiles();
      });
  // What a compiler has made may need that compiler's own libraries.
  const { needs } = command.program;
  const program = {
    ...command.program,
    needs: [...needs, ...(recipe.build ? buildCommand!.program.needs : [])],
  };
  return {
    command: { ...command, program, pythonPath: files ? undefined : recipe.pythonPath },
    place: { folder, isWritable: false, isStored: files !== undefined },
  };
}

function mended(files: readonly LoadedFile[], { run }: Recipe): LoadedFile[] {
  // How the first is started goes by its own right to run.
  const first = posix.normalize(run[0]!);
  const ready = files.map((file) =>
    file.name === first && /\.sh$/.test(first) ? { ...readyToRun(file), kind: file.kind } : readyToRun(file),
  );
  return process.platform === 'linux' ? [...ready, ...linksForSpellings(ready)] : ready;
}

async function buildCommandFor(
  { build, buildEnv, run, folder }: Recipe,
  files: readonly LoadedFile[],
  bot: string,
  confinement: Confinement,
): Promise<Command | undefined> {
  if (build) {
    // A recipe may give a file another name in the copy.
    const isInCopy = (word: string): boolean => files.some(({ name }) => name === posix.normalize(word));
    const words = respelt(build, folder).map((word, index) =>
      isInCopy(build[index]!) ? build[index]! : word,
    );
    return { ...commandToBuild(words, folder, bot, confinement), env: buildEnv };
  }
  // A confined bot can keep no cache, and would otherwise translate its TypeScript for every game.
  const isTranslated = isConfined(confinement) && /\.m?ts$/i.test(run[0]!);
  return isTranslated ? hostModule(['--compile'], bot, confinement) : undefined;
}
