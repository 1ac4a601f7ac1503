import { statSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { formatBytes } from '../../core/limits.ts';
import { decodeText, formatNumber } from '../../core/text.ts';
import { walkFolder } from '../../system/files.ts';
import type { Confinement } from '../confinement.ts';
import type { BuildStep } from '../file-store.ts';
import { launch, SUCCESS } from '../process/launch.ts';
import { holdsMoreThan } from '../process/memory.ts';
import { type Command, toLaunch } from './command.ts';

export const BUILD_LIMITS = { ms: 120_000, outputBytes: 4 * 1024 * 1024, folderBytes: 1024 * 1024 * 1024 };

const POLL_MS = 250;

/** A bot that did not build. `output` is all that the compiler said. */
export class BuildError extends InputError {
  override readonly name = 'BuildError';

  constructor(
    message: string,
    readonly output: string,
  ) {
    super(message);
  }
}

export function buildWith(
  command: Command,
  bot: string,
  { sandbox, user }: Confinement,
  limits = BUILD_LIMITS,
): BuildStep {
  const { path } = command.program;
  const compiler = isAbsolute(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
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
      // A bot's own memory limit is not for its compiler.
      const how = toLaunch(command, { folder, isWritable: true }, { sandbox, user });
      const { child, tree, ended, kill } = launch(how);
      const output: Buffer[] = [];
      let outputBytes = 0;
      let excess: string | undefined;
      const stop = (cause: string): void => {
        excess ??= cause;
        kill();
      };

      child.stdin?.end();
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (chunk: Buffer) => {
          if (outputBytes <= limits.outputBytes) output.push(chunk);
          outputBytes += chunk.length;
        });
      }
      const deadline = setTimeout(
        stop,
        limits.ms,
        `ran past the limit of ${formatNumber(limits.ms / 1000)} s`,
      );
      const poll = setInterval(() => {
        if (sizeOf(folder) > limits.folderBytes)
          stop(`wrote more than the limit of ${formatBytes(limits.folderBytes)}`);
        const { memoryLimitMb: mb } = how;
        if (mb && holdsMoreThan(tree, mb)) stop(`needed more than ${formatNumber(mb)} MB of memory`);
      }, POLL_MS);
      const exit = await ended;
      clearTimeout(deadline);
      clearInterval(poll);

      if (!excess && exit === SUCCESS) return;
      const said = decodeText(Buffer.concat(output).subarray(0, limits.outputBytes));
      const cut =
        outputBytes > limits.outputBytes ? `\n[only the first ${formatBytes(limits.outputBytes)}]` : '';
      throw new BuildError(`${bot} did not build: ${basename(path)} ${excess ?? exit}`, said + cut);
    },
  };
}

function sizeOf(folder: string): number {
  let bytes = 0;
  try {
    walkFolder(folder, (_path, stats) => {
      bytes += stats.size;
    });
  } catch {
    // The build removed a file meanwhile. The next look will count again.
  }
  return bytes;
}
