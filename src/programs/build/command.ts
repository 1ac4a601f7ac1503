import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, delimiter, isAbsolute } from 'node:path';
import { BotError } from '../../core/errors.ts';
import { PYTHON_ENV } from '../../core/python-env.ts';
import { formatNumber } from '../../core/text.ts';
import { accountFor, type Confinement, isConfined, usualMemoryMb } from '../confinement.ts';
import { announced, type Launch, type Trial } from '../process/launch.ts';
import { dataLimitMb, heapSettings, limiter } from './resource-limits.ts';
import { inSandbox, type Mount, SANDBOX } from './sandbox.ts';
import { proveSandbox } from './sandbox-trial.ts';
import { confinedPathFor } from './toolchains/confined-path.ts';
import { findProgram, findPython, type Program, type Runner } from './toolchains/find-program.ts';

/** A command whose program has been looked up. */
export interface Command {
  readonly program: Program;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** A folder for the end of PYTHONPATH, where it is not confined. */
  readonly pythonPath?: string;
  /** Folders in the cache that it needs besides the bot's. */
  readonly mounts?: readonly Mount[];
  /** What else the sandbox must show it. */
  readonly shown?: readonly Mount[];
}

export interface Place {
  readonly folder: string;
  /** True for a build's folder alone. */
  readonly isWritable: boolean;
  /** Whether the folder is in the cache, and done. */
  readonly isStored?: boolean;
}

/** Bubblewrap takes 9,000 arguments, and Linux none of 128 KiB. Neither may fail by a bot's doing. */
const LONGEST_COMMAND = { words: 4000, characters: 200_000, wordBytes: 131_071 } as const;

/** How the `py` launcher of Windows is told a version. */
const PY_VERSION = /^-(?:V:)?(\d+(?:\.\d+)?)(?:-(?:32|64|arm64))?$/;

/** Only a bare name is looked up. A path stays as it is, and so opens nothing in the sandbox. */
export function lookUp(
  [word = '', ...args]: readonly string[],
  bot: string,
  confinement: Confinement,
): Command {
  if (word !== basename(word)) return { program: { path: word, needs: [] }, args };
  // A command that was written on Windows means the same elsewhere.
  const name = word.replace(/\.exe$/i, '');
  if (name.toLowerCase() !== 'py') return { program: findProgram(name, bot, runnerOf(confinement)), args };
  const version = PY_VERSION.exec(args[0] ?? '')?.[1];
  return { program: findPython(version, bot, runnerOf(confinement)), args: args.slice(version ? 1 : 0) };
}

export function runnerOf({ sandbox, user }: Confinement): Runner {
  if (sandbox) return 'sandbox';
  return user === undefined ? 'user' : 'account';
}

/** Wraps a command in all that holds it in. */
export function toLaunch(command: Command, place: Place, confinement: Confinement): Launch {
  const { program, args, mounts = [] } = command;
  checkLength(args);
  // Only on Linux is it known that a compiler can write to the null device. A stub fails at anything.
  const mayFailByItself = process.platform !== 'linux' && program.trial?.includes(devNull);
  const trialArgs = mayFailByItself
    ? [basename(program.path).startsWith('go') ? 'version' : '--version']
    : program.trial;
  const trial = trialArgs && trialOf({ program, args: trialArgs }, confinement);
  const { folder, isWritable, isStored } = place;
  const own = isStored || isWritable ? [] : [folder];
  return {
    ...wrap(command, place, confinement),
    isBuild: isWritable,
    copies: [...(isStored ? [folder] : []), ...mounts.map(({ from }) => from)],
    paths: [program.path, ...own].filter((path) => isAbsolute(path) && existsSync(path)),
    trial,
  };
}

function checkLength(args: readonly string[]): void {
  const { words, characters, wordBytes } = LONGEST_COMMAND;
  if (args.length > words || args.join('').length > characters) {
    const limit = `${formatNumber(words)} words and ${formatNumber(characters)} characters`;
    throw new BotError(`its command is too long: the limit is ${limit}`);
  }
  if (args.some((word) => Buffer.byteLength(word) > wordBytes))
    throw new BotError(`its command is too long: the limit for one word is ${formatNumber(wordBytes)} bytes`);
}

export function trialOf(command: Command, confinement: Confinement): Trial {
  return { ...wrap(command, undefined, confinement), program: command.program.path };
}

/** A command as it is started within its walls. */
interface Inside {
  readonly limits: readonly string[];
  readonly bare: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Its toolchains. */
  readonly mounts: readonly Mount[];
  readonly memoryLimitMb: number | undefined;
}

export function insideOf(command: Command, confinement: Confinement): Inside {
  const { path } = command.program;
  const memoryLimitMb = confinement.memoryLimitMb ?? usualMemoryMb(confinement);
  const heap = heapSettings(path, memoryLimitMb);
  const limits = limiter(confinement, dataLimitMb(path, memoryLimitMb));
  const bare = [path, ...heap.args, ...command.args];
  const env = { ...PYTHON_ENV, ...heap.env, ...command.env };
  if (!isConfined(confinement))
    return { limits, bare, env: { ...besideUsers(command), ...env }, mounts: [], memoryLimitMb };
  const tools = confinedPathFor(command.program, runnerOf(confinement));
  const own = { PATH: tools.path, HOME: '/tmp', LANG: 'C.UTF-8', ...tools.env, ...env };
  return { limits, bare, env: own, mounts: tools.mounts, memoryLimitMb };
}

/** A bot that is not confined has the user's variables, and lacks only the folders that its Python needs besides. */
function besideUsers({ program: { env }, pythonPath }: Command): Record<string, string> {
  if (!env?.PYTHONPATH && !pythonPath) return {};
  return {
    PYTHONPATH: [env?.PYTHONPATH, process.env.PYTHONPATH, pythonPath].filter(Boolean).join(delimiter),
  };
}

/** Without a place it runs among no files of a bot's. */
function wrap(command: Command, place: Place | undefined, confinement: Confinement): Launch {
  const { limits, bare, env, mounts: tools, memoryLimitMb } = insideOf(command, confinement);
  const cwd = place?.folder ?? '/';
  if (!isConfined(confinement)) return { command: [...limits, ...bare], cwd, env, memoryLimitMb };

  const words = [...limits, ...announced(bare)];
  if (!confinement.sandbox) {
    const account = accountFor(confinement);
    return { command: words, cwd, env, confinedBy: 'account', account, memoryLimitMb };
  }
  const needed = [...tools, ...(command.mounts ?? []), ...(command.shown ?? [])];
  const mounts = [
    ...new Map(needed.map((mount) => [mount.to, mount])).values(),
    { from: place?.folder ?? '/bin', to: SANDBOX.botFolder, isWritable: place?.isWritable },
  ];
  const sandboxed = inSandbox(words, mounts, proveSandbox());
  return { command: sandboxed, cwd: '/', env, confinedBy: 'sandbox', memoryLimitMb };
}
