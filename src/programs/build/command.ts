import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { BotError } from '../../core/errors.ts';
import { formatNumber } from '../../core/text.ts';
import { BOT_LIMITS } from '../bot-files.ts';
import { accountFor, type Confinement, isConfined } from '../confinement.ts';
import { announced, type Launch } from '../process/launch.ts';
import { inSandbox, type Mount, SANDBOX } from './sandbox.ts';
import { proveSandbox } from './sandbox-trial.ts';
import { findProgram, type Program, type Runner } from './toolchain.ts';
import { toolsAtHand } from './tools-at-hand.ts';

/** A command whose program has been looked up. */
export interface Command {
  readonly program: Program;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Folders in the cache that it needs besides the bot's. */
  readonly mounts?: readonly Mount[];
}

export interface Place {
  readonly folder: string;
  /** A build's folder is. */
  readonly isWritable: boolean;
  /** Whether the folder is in the cache, and done. */
  readonly isStored?: boolean;
}

/** Runtimes reserve memory that they never touch, so the kernel's cap lies this far above the measured one. */
const RESERVE_MB = 256;
/** V8 reserves this much more for each of its threads under Node 24, and any script may start a Node. */
const V8_RESERVE_MB = 512;
/** Bubblewrap takes 9,000 arguments, and must never fail by a bot's doing. */
const LONGEST_COMMAND = { words: 4000, characters: 200_000 } as const;
/** What a JVM holds beside its heap. */
const JVM_MB = 48;
/** The kernel counts these over all of an account's processes, so bots that run at once share them. */
const ACCOUNT_PROCESSES = 1024;

// A fixed hash seed gives sets of strings one order, and so a seed one result.
const PYTHON_ENV = { PYTHONUTF8: '1', PYTHONDONTWRITEBYTECODE: '1', PYTHONHASHSEED: '0' };

/** Only a bare name is looked up. A path stays as it is, and so opens nothing in the sandbox. */
export function lookUp(
  [name = '', ...args]: readonly string[],
  bot: string,
  confinement: Confinement,
): Command {
  return {
    program:
      name === basename(name) ? findProgram(name, bot, runnerOf(confinement)) : { path: name, needs: [] },
    args,
  };
}

function runnerOf({ sandbox, user }: Confinement): Runner {
  if (sandbox) return 'sandbox';
  return user === undefined ? 'user' : 'account';
}

/** Wraps a command in all that holds it in. */
export function toLaunch(command: Command, place: Place, confinement: Confinement): Launch {
  const { program, args, mounts = [] } = command;
  const { words, characters } = LONGEST_COMMAND;
  if (args.length > words || args.join('').length > characters) {
    const limit = `${formatNumber(words)} words and ${formatNumber(characters)} characters`;
    throw new BotError(`its command is too long: the limit is ${limit}`);
  }
  // Only on Linux, where classes are marked, is it known that a trial cannot fail by itself.
  const trialArgs = process.platform === 'linux' ? program.trial : undefined;
  const trial = trialArgs && {
    ...wrap({ program, args: trialArgs }, undefined, confinement),
    program: program.path,
  };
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

/** Without a place it runs among no files of a bot's. */
function wrap(command: Command, place: Place | undefined, confinement: Confinement): Launch {
  const { sandbox } = confinement;
  const { path } = command.program;
  const memoryLimitMb = confinement.memoryLimitMb ?? (sandbox ? SANDBOX.memoryLimitMb : undefined);
  const heap = heapSettings(path, memoryLimitMb);
  const limits = limiter(confinement, dataLimitMb(path, memoryLimitMb));
  const bare = [path, ...heap.args, ...command.args];
  const env = { ...PYTHON_ENV, ...heap.env, ...command.env };
  const cwd = place?.folder ?? '/';
  if (!isConfined(confinement)) return { command: [...limits, ...bare], cwd, env, memoryLimitMb };

  const tools = toolsAtHand(command.program, runnerOf(confinement));
  const own = { PATH: tools.path, HOME: '/tmp', LANG: 'C.UTF-8', ...env };
  const words = [...limits, ...announced(bare)];
  if (!sandbox) {
    const account = accountFor(confinement);
    return { command: words, cwd, env: own, confinedBy: 'account', account, memoryLimitMb };
  }
  const mounts = [
    ...tools.mounts,
    ...(command.mounts ?? []),
    { from: place?.folder ?? '/bin', to: SANDBOX.botFolder, isWritable: place?.isWritable },
  ];
  const sandboxed = inSandbox(words, mounts, proveSandbox());
  return { command: sandboxed, cwd: '/', env: own, confinedBy: 'sandbox', memoryLimitMb };
}

/** The kernel's cap, which stops what is too quick to be measured. No figure fits Node with its workers. */
function dataLimitMb(program: string, memoryLimitMb: number | undefined): number | undefined {
  if (!memoryLimitMb || /^node(js)?$/.test(basename(program))) return undefined;
  return memoryLimitMb + RESERVE_MB + V8_RESERVE_MB;
}

function limiter(confinement: Confinement, dataMb: number | undefined): string[] {
  const limits = dataMb ? [`--data=${dataMb * 2 ** 20}`] : [];
  if (isConfined(confinement)) {
    const processes = confinement.sandbox ? SANDBOX.processes : ACCOUNT_PROCESSES;
    limits.push(`--nproc=${processes}`, `--fsize=${BOT_LIMITS.bytes}`);
  }
  return limits.length > 0
    ? [findProgram('prlimit', 'a limit on a bot').path, '--core=0', ...limits, '--']
    : [];
}

/** A garbage collector must know the limit, or it lets the heap grow past it. */
function heapSettings(
  program: string,
  limitMb: number | undefined,
): { args: string[]; env: Record<string, string> } {
  if (!limitMb) return { args: [], env: {} };
  const heapMb = Math.ceil(Math.max(limitMb / 2, limitMb * 0.9 - JVM_MB, 8));
  // The JVM would also start threads by the number of cores, which the cap on processes counts.
  const jvm = [`-Xmx${heapMb}m`, '-XX:ActiveProcessorCount=1'];
  // Node's young generation takes three times this, apart from the heap.
  const youngMb = Math.min(16, Math.ceil(limitMb / 32));
  const env = { NODE_OPTIONS: `--max-old-space-size=${heapMb} --max-semi-space-size=${youngMb}` };
  if (basename(program) === 'java') return { args: jvm, env };
  if (basename(program) === 'javac') return { args: jvm.map((flag) => `-J${flag}`), env };
  // For a JVM behind a script. It announces this variable on stderr, so flags are better where they can be had.
  return { args: [], env: { ...env, JAVA_TOOL_OPTIONS: jvm.join(' ') } };
}
