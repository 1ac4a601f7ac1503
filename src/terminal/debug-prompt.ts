import { randomBytes } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface, type Interface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { printableLines } from '../core/text.ts';

/** For what the bot logged before it stopped, which comes by another way. */
const LAST_LOG_MS = 30;

const requestSchema = z.object({ request: z.enum(['print', 'read', 'quit']), text: z.string() });

interface PromptHost {
  /** Clears the way for the prompt. */
  onStop(): Promise<void>;
  onGo(): void;
  /** The person typed `q`, or ended the input. */
  onQuit(): void;
}

export function newPromptAddress(): string {
  const name = `karst-${randomBytes(8).toString('hex')}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
}

/**
 * Lends the terminal to the debuggers of kits/debug, one stop at a time. A bot cannot open it: it has a session of
 * its own on Unix, and a hidden console on Windows.
 */
export class DebugPrompt {
  isInUse = false;
  /** When the latest stop ended. */
  leftAt: number | undefined;
  private readonly server = createServer((socket) => this.admit(socket));
  private stops = Promise.resolve();
  /** Not before the first stop, so that what is typed ahead is left to the shell. */
  private keyboard: { readonly reader: Interface; readonly lines: AsyncIterator<string> } | undefined;

  constructor(
    address: string,
    private readonly host: PromptHost,
  ) {
    // Where nobody can listen, a breakpoint says that it has no terminal.
    this.server.on('error', () => {});
    this.server.listen(address, () => process.platform === 'win32' || chmodSync(address, 0o600));
  }

  close(): void {
    this.server.close();
    this.keyboard?.reader.close();
  }

  private admit(socket: Socket): void {
    // Only a bot that has ended breaks off, and its game says so.
    socket.on('error', () => {});
    const requests = createInterface({ input: socket })[Symbol.asyncIterator]();
    const gone = new Promise<undefined>((resolve) => socket.on('close', () => resolve(undefined)));
    this.stops = this.stops.then(async () => {
      this.isInUse = true;
      await delay(LAST_LOG_MS);
      await this.host.onStop();
      await this.serve(socket, requests, gone).catch(() => socket.destroy());
      this.isInUse = false;
      this.leftAt = performance.now();
      this.host.onGo();
    });
  }

  private async serve(
    socket: Socket,
    requests: AsyncIterable<string>,
    gone: Promise<undefined>,
  ): Promise<void> {
    for await (const line of requests) {
      const { request, text } = requestSchema.parse(JSON.parse(line));
      if (request === 'print') {
        process.stderr.write(printableLines(text));
        continue;
      }
      const typed = request === 'read' ? await Promise.race([this.readLine(), gone]) : null;
      if (typed === null) this.host.onQuit();
      else if (typed !== undefined) socket.write(`${typed}\n`);
    }
  }

  /** Null at the end of the input. */
  private async readLine(): Promise<string | null> {
    if (!this.keyboard) {
      const reader = createInterface({ input: process.stdin, terminal: false });
      this.keyboard = { reader, lines: reader[Symbol.asyncIterator]() };
    }
    const { done, value } = await this.keyboard.lines.next();
    return done ? null : value;
  }
}
