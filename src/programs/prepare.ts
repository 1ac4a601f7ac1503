import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { fileError, InputError, listOf, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { sha256Hex } from '../core/hash.ts';
import type { Params } from '../core/params.ts';
import { unlistedBot } from '../core/tunnels.ts';
import { notify } from '../system/notify.ts';
import { withRetries } from '../system/retries.ts';
import { readingBot } from './blame.ts';
import type { BotFile } from './bot-files.ts';
import { type BotName, nameOfBot } from './bot-name.ts';
import { runnerOf, toLaunch } from './build/command.ts';
import { recipeForCommand } from './build/command-line.ts';
import { asOnDisk } from './build/file-spelling.ts';
import { isManifest } from './build/manifest.ts';
import { COMMAND_PREFIX } from './build/program-word.ts';
import { needsCopy, readyCommand } from './build/ready-command.ts';
import { type Recipe, recipeForPath } from './build/recipe.ts';
import { loadForBuild } from './build/sources.ts';
import { hashFiles, type LoadedFile } from './bundle.ts';
import { type Confinement, checkConfinement, isConfined } from './confinement.ts';
import { type DebugSettings, withDebuggers } from './debuggers.ts';
import { prepareClients } from './dig-clients/prepare-clients.ts';
import { KeptVersion } from './edits/kept-version.ts';
import type { Launch } from './process/launch.ts';
import type { StoredBot } from './stored-bot.ts';

export interface UserBot extends BotName {
  readonly kind: 'process';
  /** The same for bots that may share processes. */
  readonly id: string;
  /** The id of the bot whose place it has taken. */
  readonly replaces?: string;
  readonly launch: Launch;
  /** The BOT that it was made from, and the hash of its files if they were copied. */
  readonly spec: string;
  readonly version?: string;
  /** What it finds in `start.params`. */
  readonly params?: Params;
  /** For a submission: how another machine gets it. */
  readonly stored?: StoredBot;
}

/** Its name is the one that it gives itself, if any. */
export type PreparedProgram = Pick<UserBot, 'launch' | 'version'> & {
  readonly name?: string;
  readonly folder?: string;
};

/** A bot that is built and ready to start. It is plain JSON, so that it can go to another thread. */
export type PreparedBot = { readonly kind: 'built-in'; readonly name: string } | UserBot;

/** Resolves a BOT as typed on the command line, and builds it if it needs that. */
export async function prepareBot(
  game: Game,
  spec: string,
  confinement: Confinement & DebugSettings = {},
  warn: (line: string) => void = notify,
): Promise<PreparedBot> {
  checkConfinement(confinement);
  const builtIn = game.bots.find(({ name }) => name === spec.toLowerCase()) ?? unlistedBot(game, spec);
  if (builtIn) return { kind: 'built-in', name: builtIn.name };

  const mayBeClients =
    game.id === 'dig' && !game.source && !spec.startsWith(COMMAND_PREFIX) && existsSync(spec);
  const clients = mayBeClients ? await prepareClients(spec, confinement, warn) : undefined;
  const { launch, version, ...own } = clients ?? (await prepareProgram(game, spec, confinement, warn));
  const name = nameOfBot(spec, own.name, own.folder ?? spec);
  return { kind: 'process', ...name, id: idOf(launch), launch, spec, version };
}

/** The same bot with these params in place of any that it had. A built-in bot takes none. */
export function withParams<Bot extends PreparedBot>(bot: Bot, params: Params | undefined): Bot {
  return bot.kind === 'built-in' ? bot : { ...bot, params, id: idOf(bot.launch, params) };
}

/** A process may keep what it made of its first params, so it never meets others. */
function idOf(launch: Launch, params: Params = {}): string {
  return sha256Hex(JSON.stringify([launch, params]));
}

async function prepareProgram(
  game: Game,
  spec: string,
  confinement: Confinement & DebugSettings,
  warn: (line: string) => void,
): Promise<PreparedProgram> {
  const recipe = await readingBot(() => recipeFor(game, spec, confinement));
  for (const line of recipe.warnings ?? []) warn(line);
  const load = (file: BotFile): LoadedFile => loadForBuild(file, warn);
  const files = needsCopy(recipe, confinement) ? await readingBot(() => recipe.files().map(load)) : undefined;
  const plain = await withRetries(async () => {
    const { command, place } = await readyCommand(recipe, files, spec, confinement);
    return toLaunch(command, place, confinement);
  });
  // A submission plays alike wherever it is marked.
  const isUsersOwn = !confinement.alone && !isConfined(confinement);
  const launch = isUsersOwn ? withDebuggers(plain, confinement) : plain;
  if (isUsersOwn && !files) KeptVersion.keep(launch, recipe.run, isWholeFolder(spec));
  return { name: recipe.name, folder: recipe.folder, launch, version: files && hashFiles(files) };
}

function isWholeFolder(spec: string): boolean {
  if (spec.startsWith(COMMAND_PREFIX)) return false;
  return statSync(spec).isDirectory() || isManifest(spec);
}

function recipeFor(game: Game, spec: string, confinement: Confinement): Recipe {
  if (spec.startsWith(COMMAND_PREFIX))
    return recipeForCommand(spec.slice(COMMAND_PREFIX.length), isConfined(confinement));
  if (existsSync(spec)) return recipeForPath(spec, confinement.alone ?? false, runnerOf(confinement));
  if (/[\\/.]/.test(spec)) throw fileError(spec, `no such file or folder${hintFor(spec)}`);
  if (spec === basename(process.cwd()))
    throw new InputError(`you are inside the folder ${quote(spec)}; name it as ".", or go up with cd ..`);
  const choices = [...game.bots.map(({ name }) => name), 'a file', 'a folder', 'cmd:COMMAND'];
  throw new InputError(`unknown ${game.id} bot ${quote(spec)}; choose ${listOf(choices, 'or')}`);
}

function hintFor(spec: string): string {
  const real = asOnDisk(spec, '.');
  if (real !== spec) return `; there is ${quote(real)}`;
  // PowerShell 5 quotes ".\\my bot\\" in a way that runs on into the next words.
  if (process.platform === 'win32' && spec.includes('"'))
    return '; leave off the backslash at the end of the folder';
  return spec.includes(' ') ? `; a command line needs ${COMMAND_PREFIX} before it` : '';
}
