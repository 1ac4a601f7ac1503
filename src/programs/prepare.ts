import { existsSync, lstatSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { BotError, fileError, InputError, listOf, MachineError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { sha256Hex } from '../core/hash.ts';
import { hasStandIn } from '../system/file-names.ts';
import { notify } from '../system/notify.ts';
import { cachePath } from '../system/paths.ts';
import { withRetries } from '../system/retries.ts';
import { readingBot } from './blame.ts';
import type { BotFile } from './bot-files.ts';
import { buildWith } from './build/build.ts';
import { type Command, lookUp, toLaunch } from './build/command.ts';
import { languageOf } from './build/languages.ts';
import { hostModule } from './build/module-host.ts';
import { productsOf, type Recipe, recipeForCommand, recipeForPath } from './build/recipe.ts';
import { loadForBuild } from './build/sources.ts';
import { isExecutable } from './build/toolchain.ts';
import { hashFiles, type LoadedFile } from './bundle.ts';
import { type Confinement, checkConfinement, isConfined } from './confinement.ts';
import { storeFiles } from './file-store.ts';
import { isWhole, lossOfFiles } from './inventory.ts';
import type { Launch } from './process/launch.ts';
import type { StoredBot } from './stored-bot.ts';

const COMMAND_PREFIX = 'cmd:';

export interface UserBot {
  readonly kind: 'process';
  readonly name: string;
  /** The same for bots that may share processes. */
  readonly id: string;
  readonly launch: Launch;
  /** The BOT that it was made from, and the hash of its files if they were copied. */
  readonly spec: string;
  readonly version?: string;
  /** For a submission: how another machine gets it. */
  readonly stored?: StoredBot;
}

/** A bot that is built and ready to start. It is plain JSON, so that it can go to another thread. */
export type PreparedBot = { readonly kind: 'built-in'; readonly name: string } | UserBot;

/** Resolves a BOT as typed on the command line, and builds it if it needs that. */
export async function prepareBot(
  game: Game,
  spec: string,
  confinement: Confinement = {},
  warn: (line: string) => void = notify,
): Promise<PreparedBot> {
  checkConfinement(confinement);
  const builtIn = game.bots.find(({ name }) => name === spec.toLowerCase());
  if (builtIn) return { kind: 'built-in', name: builtIn.name };

  const recipe = await readingBot(() => recipeFor(game, spec, confinement));
  for (const line of recipe.warnings ?? []) warn(line);
  const load = (file: BotFile): LoadedFile => loadForBuild(file, warn);
  const isCopied =
    recipe.build !== undefined ||
    isConfined(confinement) ||
    hasStandIn(resolve(recipe.folder, recipe.run[0]!));
  const files = isCopied ? await readingBot(() => recipe.files().map(load)) : undefined;
  const launch = await withRetries(() => launchFor(recipe, files, spec, confinement));
  const name = recipe.name ?? (spec.startsWith(COMMAND_PREFIX) ? spec : spec.replace(/(?<=.)[\\/]+$/, ''));
  const id = sha256Hex(JSON.stringify(launch));
  return { kind: 'process', name, id, launch, spec, version: files && hashFiles(files) };
}

/** With `files`, it runs from a copy of them. */
async function launchFor(
  recipe: Recipe,
  files: readonly LoadedFile[] | undefined,
  spec: string,
  confinement: Confinement,
): Promise<Launch> {
  const buildCommand = await buildCommandFor(recipe, spec, confinement);
  const build = buildCommand && {
    ...buildWith(buildCommand, spec, confinement),
    products: productsOf(recipe),
  };
  const folder = files ? await storeFiles(files, confinement, build) : resolve(recipe.folder);
  const command = await commandFor(recipe, folder, spec, confinement).finally(() => {
    if (files && !isWhole(folder)) throw lossOfFiles();
  });
  return toLaunch(command, { folder, isWritable: false, isStored: files !== undefined }, confinement);
}

function recipeFor(game: Game, spec: string, confinement: Confinement): Recipe {
  if (spec.startsWith(COMMAND_PREFIX))
    return recipeForCommand(spec.slice(COMMAND_PREFIX.length), isConfined(confinement));
  if (existsSync(spec)) return recipeForPath(spec, confinement.alone ?? false);
  const hint = spec.includes(' ') ? `; a command line needs ${COMMAND_PREFIX} before it` : '';
  if (/[\\/.]/.test(spec)) throw fileError(spec, `no such file or folder${hint}`);
  const choices = [...game.bots.map(({ name }) => name), 'a file', 'a folder', 'cmd:COMMAND'];
  throw new InputError(`unknown ${game.id} bot ${quote(spec)}; choose ${listOf(choices, 'or')}`);
}

async function buildCommandFor(
  { build, run }: Recipe,
  bot: string,
  confinement: Confinement,
): Promise<Command | undefined> {
  if (build) return lookUp(build, bot, confinement);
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
  const isScript = language === 'module' || language === 'python';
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
  if (language === 'python') return lookUp(['python3', ...run], bot, confinement);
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
