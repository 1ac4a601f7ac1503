import { basename, dirname } from 'node:path';
import { BOT_LIMITS } from '../bot-files.ts';
import { accountFor, type Confinement, isConfined } from '../confinement.ts';
import type { Launch } from '../process/launch.ts';
import { inSandbox, type Mount, SANDBOX } from './sandbox.ts';
import { findProgram, type Program } from './toolchain.ts';

/** A command whose program has been looked up. */
export interface Command {
  readonly program: Program;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly mounts?: readonly Mount[];
}

export interface Place {
  readonly folder: string;
  readonly isWritable: boolean;
}

/** Runtimes reserve memory that they never touch, so the kernel's cap lies this far above the measured one. */
const RESERVE_MB = 256;
/** What a JVM holds beside its heap. */
const JVM_MB = 48;
/** The kernel counts these over all of an account's processes, so bots that run at once share them. */
const ACCOUNT_PROCESSES = 1024;

const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];

// A fixed hash seed gives sets of strings one order, and so a seed one result.
const PYTHON_ENV = { PYTHONUTF8: '1', PYTHONDONTWRITEBYTECODE: '1', PYTHONHASHSEED: '0' };

/** Only a bare name is looked up. A path stays as it is, and so opens nothing in the sandbox. */
export function lookUp(
  [name = '', ...args]: readonly string[],
  bot: string,
  confinement: Confinement,
): Command {
  const isForAnyone = !confinement.sandbox && confinement.user !== undefined;
  return {
    program: name === basename(name) ? findProgram(name, bot, isForAnyone) : { path: name, needs: [] },
    args,
  };
}

/** Wraps a command in all that holds it in. */
export function toLaunch(command: Command, place: Place, confinement: Confinement): Launch {
  const { sandbox } = confinement;
  const memoryLimitMb = confinement.memoryLimitMb ?? (sandbox ? SANDBOX.memoryLimitMb : undefined);
  const heap = heapSettings(command.program.path, memoryLimitMb);
  const words = [...limiter(confinement, memoryLimitMb), command.program.path, ...heap.args, ...command.args];
  const env = { ...PYTHON_ENV, ...heap.env, ...command.env };
  const { folder, isWritable } = place;
  if (!isConfined(confinement)) return { command: words, cwd: folder, env, inheritsEnv: true, memoryLimitMb };

  // Node is always at hand, as a wrapper script may call it.
  const programs = [command.program, findProgram('node', 'Karst')];
  const folders = programs.filter(({ needs }) => needs.length > 0).map(({ path }) => dirname(path));
  const own = { PATH: [...folders, ...SYSTEM_PATH].join(':'), HOME: '/tmp', LANG: 'C.UTF-8', ...env };
  if (!sandbox) {
    return {
      command: words,
      cwd: folder,
      env: own,
      inheritsEnv: false,
      account: accountFor(confinement),
      memoryLimitMb,
    };
  }
  const mounts = [
    ...[...new Set(programs.flatMap(({ needs }) => needs))].map((path) => ({ from: path, to: path })),
    ...(command.mounts ?? []),
    { from: folder, to: SANDBOX.botFolder, isWritable },
  ];
  return { command: inSandbox(words, mounts), cwd: '/', env: own, inheritsEnv: false, memoryLimitMb };
}

function limiter(confinement: Confinement, memoryLimitMb: number | undefined): string[] {
  const limits = memoryLimitMb ? [`--data=${(memoryLimitMb + RESERVE_MB) * 2 ** 20}`] : [];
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
