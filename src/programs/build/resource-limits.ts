import { basename } from 'node:path';
import { BOT_LIMITS } from '../bot-files.ts';
import { type Confinement, isConfined } from '../confinement.ts';
import { ROWS } from './languages.ts';
import { SANDBOX } from './sandbox.ts';
import { findProgram } from './toolchains/find-program.ts';

/** Runtimes reserve memory that they never touch, so the kernel's cap lies this far above the measured one. */
const RESERVE_MB = 256;
/** V8 reserves this much more for each of its threads under Node 24, and any script may start a Node. */
const V8_RESERVE_MB = 512;
/** What a JVM holds beside its heap. */
const JVM_MB = 48;
/** The kernel counts these over all of an account's processes, so bots that run at once share them. */
const ACCOUNT_PROCESSES = 1024;

/** The kernel's cap, which stops what is too quick to be measured. No figure fits Node with its workers. */
export function dataLimitMb(program: string, memoryLimitMb: number | undefined): number | undefined {
  if (!memoryLimitMb || /^node(js)?$/.test(basename(program))) return undefined;
  return memoryLimitMb + RESERVE_MB + V8_RESERVE_MB;
}

export function limiter(confinement: Confinement, dataMb: number | undefined): string[] {
  const limits = dataMb ? [`--data=${dataMb * 2 ** 20}`] : [];
  if (isConfined(confinement)) {
    const processes = confinement.sandbox ? SANDBOX.processes : ACCOUNT_PROCESSES;
    limits.push(`--nproc=${processes}`, `--fsize=${BOT_LIMITS.bytes}`);
  }
  return limits.length > 0
    ? [findProgram('prlimit', 'a limit on a bot').path, '--core=0', ...limits, '--']
    : [];
}

export const runtimeEnv = (heapMb: number | undefined): Record<string, string> =>
  Object.fromEntries(ROWS.flatMap(({ env }) => Object.entries(env?.(heapMb) ?? {})));

/** A garbage collector must know the limit, or it lets the heap grow past it. */
export function heapSettings(
  program: string,
  limitMb: number | undefined,
): { args: string[]; env: Record<string, string> } {
  // javac is done before the JVM's optimising compiler would pay.
  const brief = basename(program) === 'javac' ? ['-J-XX:TieredStopAtLevel=1'] : [];
  if (!limitMb) return { args: brief, env: runtimeEnv(undefined) };
  const heapMb = Math.ceil(Math.max(limitMb / 2, limitMb * 0.9 - JVM_MB, 8));
  // The JVM would also start threads by the number of cores, which the cap on processes counts.
  const jvm = [`-Xmx${heapMb}m`, '-XX:ActiveProcessorCount=1'];
  // Node's young generation takes three times this, apart from the heap.
  const youngMb = Math.min(16, Math.ceil(limitMb / 32));
  const env = {
    ...runtimeEnv(heapMb),
    NODE_OPTIONS: `--max-old-space-size=${heapMb} --max-semi-space-size=${youngMb}`,
  };
  if (basename(program) === 'java') return { args: jvm, env };
  if (basename(program) === 'javac') return { args: [...brief, ...jvm.map((flag) => `-J${flag}`)], env };
  // For a JVM behind a script. It announces this variable on stderr, so flags are better where they can be had.
  return { args: [], env: { ...env, JAVA_TOOL_OPTIONS: jvm.join(' ') } };
}
