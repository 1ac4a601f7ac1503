import type { RawData, WebSocket } from 'ws';
import type { z } from 'zod';
import type { Refusal } from '../../core/game.ts';
import { formatBytes, LIMITS } from '../../core/limits.ts';
import { decodeText } from '../../core/text.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import { Wakeup } from '../../system/wakeup.ts';
import { parseMessage } from '../parse-message.ts';

const NORMAL_CLOSE = 1000;
export const POLICY_CLOSE = 1008;

/** How far a client may run ahead of the game, or fall behind in reading. */
const BACKLOG = { frames: 1000, bytes: 4 * LIMITS.lineBytes };

/** One connection, read a frame at a time. Frames that come early wait their turn. */
export class Client {
  /** Why no more frames will come. */
  gone: Forfeit | undefined;
  private readonly inbox: Buffer[] = [];
  private inboxBytes = 0;
  private readonly wakeup = new Wakeup();

  constructor(private readonly socket: WebSocket) {
    socket.on('message', (data) => this.take(data));
    socket.on('close', () => this.lose(new Forfeit('crash', 'left')));
    socket.on('error', (error: NodeJS.ErrnoException) => {
      const isTooLong = error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH';
      const cause = isTooLong
        ? `a frame over the limit of ${formatBytes(LIMITS.lineBytes)}`
        : 'a broken frame';
      this.lose(new Forfeit('illegal', `sent ${cause}`));
    });
  }

  private take(data: RawData): void {
    if (this.gone) return;
    // The socket's binary type is the default, so text and binary frames both come as one Buffer.
    const frame = data as Buffer;
    this.inbox.push(frame);
    this.inboxBytes += frame.length;
    if (this.inbox.length > BACKLOG.frames || this.inboxBytes > BACKLOG.bytes) {
      this.expel(`sent over ${BACKLOG.frames} frames or ${formatBytes(BACKLOG.bytes)} ahead of the game`);
    }
    this.wakeup.wake();
  }

  private lose(cause: Forfeit): void {
    this.gone ??= cause;
    this.wakeup.wake();
  }

  private expel(cause: string): void {
    this.inbox.length = 0;
    this.lose(new Forfeit('illegal', cause));
    this.socket.close(POLICY_CLOSE, cause);
  }

  /** The next frame, or why it does not fit. Throws a Forfeit if none comes within `waitMs`, or ever. */
  async receive<Value>(schema: z.ZodType<Value>, waitMs: number | null): Promise<Value | Refusal> {
    if (this.inbox.length === 0 && !this.gone) await this.wakeup.wait(waitMs ?? undefined);
    const frame = waitMs === 0 ? undefined : this.inbox.shift();
    if (!frame) throw this.gone ?? new Forfeit('timeout', 'ran out of time');
    this.inboxBytes -= frame.length;
    return parseMessage(decodeText(frame), schema, 'frame');
  }

  send(message: object): void {
    if (this.socket.bufferedAmount > BACKLOG.bytes) this.expel('does not read its replies');
    else this.socket.send(JSON.stringify(message));
  }

  close(code = NORMAL_CLOSE): void {
    this.lose(new Forfeit('crash', 'left'));
    this.socket.close(code);
  }
}
