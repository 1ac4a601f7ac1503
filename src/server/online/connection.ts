import type { WebSocket } from 'ws';
import { InputError, messageOf } from '../../core/errors.ts';
import { decodeText } from '../../core/text.ts';
import { notify } from '../../system/notify.ts';
import { Allowance, type ServerLimits } from '../limits.ts';
import { CLOSED, type ClientMessage, type ServerMessage } from '../messages.ts';
import { Outbox } from './outbox.ts';
import { parseClientMessage } from './requests.ts';
import type { OnlineRoom, RoomSocket } from './room.ts';

const BEAT = JSON.stringify({ type: 'beat' } satisfies ServerMessage);
const INTERNAL_ERROR = 1011;
/** A close frame has room for no more. */
const REASON_BYTES = 123;

/** One socket. Whatever it sends, only it can come to harm. */
export class Connection implements RoomSocket {
  private readonly frames: Allowance;
  private readonly bytes: Allowance;
  private readonly outbox: Outbox;
  private room: OnlineRoom | undefined;
  private owesPong = false;
  private beats = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly findRoom: (id: string) => OnlineRoom | undefined,
    private readonly limits: ServerLimits,
  ) {
    this.frames = new Allowance(limits.frames);
    this.bytes = new Allowance(limits.bytes);
    this.outbox = new Outbox(socket, limits.unsentBytes);
    socket.on('message', (data: Buffer) => this.receive(data));
    socket.on('ping', (data) => this.allows(data));
    socket.on('pong', (data) => {
      if (this.allows(data)) this.owesPong = false;
    });
    socket.on('close', () => this.room?.release(this));
  }

  send(frame: string): void {
    this.outbox.send(frame);
  }

  sendAll(frames: Iterable<string>): void {
    this.outbox.sendAll(frames);
  }

  close(code: number, reason: string): void {
    const bytes = new Uint8Array(REASON_BYTES);
    const { read } = new TextEncoder().encodeInto(reason, bytes);
    this.socket.close(code, reason.slice(0, read));
  }

  /** Drops a socket that has gone silent, or never joined. */
  beat(): void {
    if (this.owesPong || (this.beats++ > 0 && !this.room)) {
      this.socket.terminate();
      return;
    }
    this.owesPong = true;
    this.socket.ping();
    this.send(BEAT);
  }

  private allows(data: Buffer): boolean {
    if (this.socket.readyState !== this.socket.OPEN) return false;
    if (this.frames.take() && this.bytes.take(data.length)) return true;
    this.close(CLOSED.tooFast, `Too fast: the limit is ${this.limits.frames.perSecond} messages a second.`);
    return false;
  }

  private receive(data: Buffer): void {
    if (!this.allows(data)) return;
    try {
      this.obey(parseClientMessage(decodeText(data)));
    } catch (error) {
      if (error instanceof InputError) {
        this.close(CLOSED.malformed, error.message);
      } else {
        notify(`karst: an online game failed: ${messageOf(error)}`);
        this.close(INTERNAL_ERROR, 'The server failed.');
      }
    }
  }

  private obey(message: ClientMessage): void {
    if (message.type !== 'join') {
      if (!this.room) throw new InputError('the first message must be a join');
      this.room.hear(this, message);
      return;
    }
    if (this.room) throw new InputError('a socket joins only once');
    this.room = this.findRoom(message.room);
    if (this.room) this.room.admit(this, message);
    else this.close(CLOSED.gone, 'There is no such game here. It may have expired.');
  }
}
