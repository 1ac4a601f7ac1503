// What the first word of a bot's command means: a program on the PATH, or a file of the bot's and what runs it.

import { existsSync, lstatSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { BotError, MachineError, quote } from '../../core/errors.ts';
import { onFile } from '../../system/file-errors.ts';
import { readAtMost } from '../../system/files.ts';
import { cachePath } from '../../system/paths.ts';
import type { Confinement } from '../confinement.ts';
import { isFile } from '../file-lookups.ts';
import { isBatchFile } from '../process/windows.ts';
import { type Command, lookUp } from './command.ts';
import { interpreterOf, languageOf } from './languages.ts';
import { hostModule } from './module-host.ts';
import { type Script, SHELL, scriptOf } from './shebang.ts';
import { isExecutable, namesOnWindows } from './toolchains/path-search.ts';

export const COMMAND_PREFIX = 'cmd:';

/** A longer one does not fit on a command line. */
const SCRIPT_BYTES = 100_000;
const IS_WINDOWS = process.platform === 'win32';

/** The command that runs a bot in `folder`. */
export async function commandToRun(
  [word = '', ...args]: readonly string[],
  folder: string,
  bot: string,
  confinement: Confinement,
): Promise<Command> {
  const first = programIn(folder, word);
  const file = resolve(folder, first);
  if (!languageOf(first) && isDeniedToRun(file))
    throw new MachineError(
      `the disk of ${cachePath()} lets no program run; set KARST_CACHE_DIR to another folder`,
    );
  const isTyped = bot.startsWith(COMMAND_PREFIX);
  const script = scriptAt(file);
  // A command line says for itself how its program is run.
  const language = isTyped && isExecutable(file) ? undefined : languageOf(first);
  const interpreter = language && interpreterOf(first);
  if (language !== 'module' && !interpreter && first === basename(first)) {
    // A program of the bot's own, where `./` was left off. cmd.exe needs none.
    const isOwn = isTyped ? IS_WINDOWS && isExecutable(file) : isExecutable(file) || script !== undefined;
    if (!isOwn && !isBatchFile(first)) return withScript([word, ...args], folder, bot, confinement);
  }
  const path = first === basename(first) ? `./${first}` : first;
  if (!existsSync(file)) {
    if (IS_WINDOWS && !language && (first === basename(first) || isExecutable(file)))
      return lookUp([word, ...args], bot, confinement);
    const hint = first.includes(' ') ? '; each word of a command is a string of its own' : '';
    throw new BotError(`${bot} runs ${quote(first)}, but there is no such file${hint}`);
  }
  if (language === 'module') return hostModule([first, ...args], bot, confinement);
  if (interpreter) return lookUp([interpreter, first, ...args], bot, confinement);
  if (!script && !isExecutable(file) && !isBatchFile(first))
    throw new BotError(`${bot} runs ${quote(first)}, which is not executable`);
  return withScript([path, ...args], folder, bot, confinement);
}

/** The command that builds a bot. It runs in a copy of `folder`, where the scripts are mended. */
export function commandToBuild(
  [word = '', ...args]: readonly string[],
  folder: string,
  bot: string,
  confinement: Confinement,
): Command {
  const first = programIn(folder, word);
  const file = resolve(folder, first);
  const isOwn = first === basename(first) && /\.(sh|bat|cmd)$/i.test(first) && existsSync(file);
  const path = isOwn ? `./${first}` : first;
  const script = path === basename(path) ? undefined : scriptAt(file);
  const runner = script && !script.startsItself ? script.runner : [];
  return lookUp([...runner, checked(path === basename(path) ? word : path, bot), ...args], bot, confinement);
}

/** Starts a script by its interpreter where the system could not, and gives a shell a text that it can read. */
function withScript(
  words: readonly string[],
  folder: string,
  bot: string,
  confinement: Confinement,
): Command {
  const [first = '', ...args] = words;
  const own = first === basename(first) ? undefined : scriptAt(resolve(folder, first));
  const startsItself = !own || (own.startsItself && isExecutable(resolve(folder, first)));
  // On a Mac sh is bash, which reads all that any sh does.
  const runner = own?.runner.map((word, index) => (index === 0 && basename(word) === 'sh' ? 'bash' : word));
  const [program = '', ...rest] = startsItself ? [checked(first, bot), ...args] : [...runner!, ...words];
  const at =
    SHELL.test(basename(program)) && !rest.includes('-c') ? rest.findIndex((word) => word[0] !== '-') : -1;
  const mended = at >= 0 && scriptAt(resolve(folder, rest[at]!), '.sh')?.mended;
  // The script's name stays its $0, and its folder stays as it is.
  if (mended) rest.splice(at, 0, '-c', mended.toString());
  return lookUp([program, ...rest], bot, confinement);
}

function checked(path: string, bot: string): string {
  if (IS_WINDOWS || !isBatchFile(path)) return path;
  throw new BotError(
    `${bot} runs ${quote(path)}, which only Windows can; name its program in bot.json instead`,
  );
}

/** A built program is `bot` on Unix and `bot.exe` on Windows, and either name finds it. */
function programIn(folder: string, word: string): string {
  const names = IS_WINDOWS ? namesOnWindows(word) : [word, word.replaceAll('\\', '/').replace(/\.exe$/i, '')];
  return names.find((name) => isFile(resolve(folder, name))) ?? word;
}

function scriptAt(path: string, ending = ''): Script | undefined {
  if (!isFile(path)) return undefined;
  const content = onFile(path, (file) => readAtMost(file, SCRIPT_BYTES));
  const script = scriptOf(path + ending, content);
  return script && content.length === SCRIPT_BYTES ? { ...script, mended: undefined } : script;
}

/** Whether a program in the cache lies on a disk that is mounted `noexec`. */
function isDeniedToRun(file: string): boolean {
  if (!file.startsWith(resolve(cachePath())) || !existsSync(file) || IS_WINDOWS) return false;
  const stats = lstatSync(file);
  return stats.isFile() && (stats.mode & 0o111) === 0o111 && !isExecutable(file);
}
