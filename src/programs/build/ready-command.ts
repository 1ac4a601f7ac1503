import { existsSync, lstatSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { BotError, MachineError, quote } from '../../core/errors.ts';
import { hasStandIn } from '../../system/file-names.ts';
import { cachePath } from '../../system/paths.ts';
import type { LoadedFile } from '../bundle.ts';
import { type Confinement, isConfined } from '../confinement.ts';
import { storeFiles } from '../file-store.ts';
import { isWhole, lossOfFiles } from '../inventory.ts';
import { buildWith } from './build.ts';
import { type Command, lookUp, type Place } from './command.ts';
import { interpreterOf, languageOf } from './languages.ts';
import { hostModule } from './module-host.ts';
import { productsOf, type Recipe } from './recipe.ts';
import { isExecutable } from './toolchain.ts';

export const COMMAND_PREFIX = 'cmd:';

/** What a recipe runs, and the folder that has all that it needs. */
export interface ReadyCommand {
  readonly command: Command;
  readonly place: Place;
}

export function needsCopy({ build, folder, run }: Recipe, confinement: Confinement): boolean {
  return build !== undefined || isConfined(confinement) || hasStandIn(resolve(folder, run[0]!));
}

/** Builds what needs that. With `files`, it runs from a copy of them. */
export async function readyCommand(
  recipe: Recipe,
  files: readonly LoadedFile[] | undefined,
  spec: string,
  confinement: Confinement,
): Promise<ReadyCommand> {
  const buildCommand = await buildCommandFor(recipe, spec, confinement);
  const build = buildCommand && {
    ...buildWith(buildCommand, spec, confinement),
    products: productsOf(recipe),
  };
  const folder = files ? await storeFiles(files, confinement, build) : resolve(recipe.folder);
  const command = await commandFor(recipe, folder, spec, confinement).finally(() => {
    if (files && !isWhole(folder)) throw lossOfFiles();
  });
  return { command, place: { folder, isWritable: false, isStored: files !== undefined } };
}

async function buildCommandFor(
  { build, buildEnv, run }: Recipe,
  bot: string,
  confinement: Confinement,
): Promise<Command | undefined> {
  if (build) return { ...lookUp(build, bot, confinement), env: buildEnv };
  // A confined bot can keep no cache, and would otherwise translate its TypeScript for every game.
  const isTranslated = isConfined(confinement) && /\.m?ts$/i.test(run[0]!);
  return isTranslated ? hostModule(['--compile'], bot, confinement) : undefined;
}

async function commandFor(
  { run, interpreter }: Recipe,
  folder: string,
  bot: string,
  confinement: Confinement,
): Promise<Command> {
  const [first = '', ...args] = run;
  if (interpreter) return { program: interpreter, args };
  const file = resolve(folder, first);
  if (!languageOf(first) && isDeniedToRun(file))
    throw new MachineError(
      `the disk of ${cachePath()} lets no program run; set KARST_CACHE_DIR to another folder`,
    );
  // A command line says for itself how its program is run.
  const language = bot.startsWith(COMMAND_PREFIX) && isExecutable(file) ? undefined : languageOf(first);
  const runner = language && interpreterOf(first);
  const isScript = language === 'module' || runner !== undefined;
  if (!isScript && first === basename(first)) {
    // A program of the bot's own, where `./` was left off.
    const isOwn = !bot.startsWith(COMMAND_PREFIX) && isExecutable(file);
    return lookUp(isOwn ? [`./${first}`, ...args] : run, bot, confinement);
  }
  if (!existsSync(file)) {
    const hint = first.includes(' ') ? '; each word of a command is a string of its own' : '';
    throw new BotError(`${bot} runs ${quote(first)}, but there is no such file${hint}`);
  }
  if (language === 'module') return hostModule(run, bot, confinement);
  if (runner) return lookUp([runner, ...run], bot, confinement);
  if (isExecutable(file) || process.platform === 'win32') return lookUp(run, bot, confinement);
  // Archives often lose the permission to execute.
  if (first.endsWith('.sh')) return lookUp(['bash', ...run], bot, confinement);
  throw new BotError(`${bot} runs ${quote(first)}, which is not executable`);
}

/** Whether a program in the cache lies on a disk that is mounted `noexec`. */
function isDeniedToRun(file: string): boolean {
  if (!file.startsWith(resolve(cachePath())) || !existsSync(file) || process.platform === 'win32')
    return false;
  const stats = lstatSync(file);
  return stats.isFile() && (stats.mode & 0o111) === 0o111 && !isExecutable(file);
}
