import { spawn } from 'node:child_process';
import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import type { ClientStart } from '../../programs/dig-clients/plan.ts';
import { startOf } from '../../programs/process/windows.ts';

const LOG = 2;
/** As shells have them. */
const CANNOT_RUN = 126;
const KILLED_BY = 128;

/** A client's program, as its host sees it. All that it prints is its log. */
export class ClientProcess {
  /** There once it has ended. */
  exitCode: number | undefined;
  readonly ended: Promise<void>;

  constructor({ command: words, cwd, env }: ClientStart) {
    const { command, args, options } = startOf(words, cwd);
    const child = spawn(command, args, {
      ...options,
      cwd,
      env: { ...process.env, ...env },
      stdio: ['ignore', LOG, LOG],
      windowsHide: true,
    });
    this.ended = new Promise<number>((resolve) => {
      child.on('exit', (code, signal) => resolve(code ?? KILLED_BY + constants.signals[signal!]));
      child.on('error', ({ message }) => {
        this.log(message);
        resolve(CANNOT_RUN);
      });
    }).then((code) => {
      this.exitCode = code;
    });
  }

  /** Adds a line of the host's to its log. */
  log(text: string): void {
    try {
      writeSync(LOG, `[server] ${text}\n`);
    } catch {
      // The client has filled the pipe, and set it not to wait.
    }
  }
}
