import { existsSync, lchownSync, mkdirSync, statSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { BotError } from '../../core/errors.ts';
import { formatBytes } from '../../core/limits.ts';
import { decodeText, formatNumber } from '../../core/text.ts';
import { remove } from '../cache-shelf.ts';
import { accountFor, type Confinement } from '../confinement.ts';
import type { BuildStep } from '../file-store.ts';
import { type Exit, type Launch, launch, SUCCESS } from '../process/launch.ts';
import { clearMachine } from '../process/machine-faults.ts';
import { holdsMoreThan } from '../process/memory.ts';
import { Stopwatch } from '../process/stopwatch.ts';
import { type Command, toLaunch } from './command.ts';
import { excessIn } from './folder-size.ts';
import { SANDBOX } from './sandbox.ts';

export const BUILD_LIMITS = { ms: 120_000, outputBytes: 4 * 1024 * 1024, folderBytes: 1024 * 1024 * 1024 };

/** A confined build's home, for caches such as Go's: no other student shares it, and it goes when the build is done. */
const OWN_HOME = '.karst-home';

const POLL_MS = 20;
/** A folder of many files takes long to measure, and is then measured less often. */
const REST_AFTER_A_POLL = 5;

/** A bot that did not build. `output` is all that the compiler said. */
export class BuildError extends BotError {
  override readonly name = 'BuildError';
  /** Where the machine's toolchain may be too old for the bot: what that needs, from the word "needs" on. */
  lack?: string;

  constructor(
    message: string,
    readonly output: string,
  ) {
    super(message);
  }
}

interface BuildEnd {
  readonly exit: Exit;
  /** The limit that it was stopped at. */
  readonly excess?: string;
  readonly said: string;
}

export function buildWith(
  command: Command,
  bot: string,
  { sandbox, user }: Confinement,
  limits = BUILD_LIMITS,
): BuildStep {
  const { path } = command.program;
  const compiler = isAbsolute(path) && existsSync(path) ? statSync(path) : undefined;
  return {
    // A build that ran free may hold what a confined one could not have read.
    key: JSON.stringify([
      path,
      compiler?.mtimeMs,
      command.args,
      command.mounts,
      Boolean(sandbox),
      user,
      process.arch,
    ]),
    async apply(folder: string): Promise<void> {
      const home = join(folder, OWN_HOME);
      const isHeld = sandbox === true || user !== undefined;
      if (isHeld) {
        remove(home);
        mkdirSync(home);
        const account = accountFor({ sandbox, user });
        if (account) lchownSync(home, account.uid, account.gid);
      }
      const HOME = sandbox ? join(SANDBOX.botFolder, OWN_HOME) : home;
      const housed = isHeld ? { ...command, env: { HOME, ...command.env } } : command;
      // A bot's own memory limit is not for its compiler.
      const how = toLaunch(housed, { folder, isWritable: true }, { sandbox, user });
      const { exit, excess, said } = await runBuild(how, folder, limits).catch((error: unknown): BuildEnd => {
        if (error instanceof BotError) return { exit: error.message, said: '' };
        throw error;
      });
      if (excess === undefined) {
        if (exit === SUCCESS) return isHeld ? remove(home) : undefined;
        if (exit instanceof Error) throw exit;
        await clearMachine(`the build of ${bot}`, how, `${said}\n${exit}`, true);
      }
      throw new BuildError(`${bot} did not build: ${basename(path)} ${excess ?? exit}`, said);
    },
  };
}

async function runBuild(how: Launch, folder: string, limits: typeof BUILD_LIMITS): Promise<BuildEnd> {
  const { child, tree, ended, kill } = await launch(how);
  const output: Buffer[] = [];
  let outputBytes = 0;
  let stoppedBy: string | Error | undefined;
  const stop = (cause: string | Error | undefined): void => {
    stoppedBy ??= cause;
    if (cause) kill();
  };

  child.stdin.end();
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => {
      if (outputBytes <= limits.outputBytes) output.push(chunk);
      outputBytes += chunk.length;
    });
  }
  const onDue = (): void => stop(`ran past the limit of ${formatNumber(limits.ms / 1000)} s`);
  const stopwatch = new Stopwatch(tree, { onDue, onError: stop });
  stopwatch.start(limits.ms);
  let timer = setTimeout(poll, POLL_MS);
  function poll(): void {
    const startedAt = performance.now();
    const { memoryLimitMb: mb } = how;
    try {
      stop(excessIn(folder, limits.folderBytes, tree.recentMembers()));
      if (mb && holdsMoreThan(tree, mb)) stop(`needed more than ${formatNumber(mb)} MB of memory`);
    } catch (error) {
      stop(error as Error);
    }
    timer = setTimeout(poll, Math.max(POLL_MS, REST_AFTER_A_POLL * (performance.now() - startedAt)));
  }
  const exit = await ended;
  clearTimeout(timer);
  stopwatch.close();

  if (stoppedBy instanceof Error) throw stoppedBy;
  // A quick build may have ended between two looks.
  const excess = stoppedBy ?? excessIn(folder, limits.folderBytes, []);
  const said = decodeText(Buffer.concat(output).subarray(0, limits.outputBytes));
  const cut = outputBytes > limits.outputBytes ? `\n[only the first ${formatBytes(limits.outputBytes)}]` : '';
  return { exit, excess, said: said + cut };
}
