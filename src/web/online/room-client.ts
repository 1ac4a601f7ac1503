import type { Sight } from '../../core/presenter.ts';
import type { Replay } from '../../referee/replay.ts';
import {
  BEAT_MS,
  CLOSED,
  type ClientMessage,
  type Join,
  type MoveMessage,
  type RoomState,
  type ServerMessage,
} from '../../server/messages.ts';

const RETRY_MS = [200, 500, 1000, 2000, 4000];
const SILENCE_MS = 2.5 * BEAT_MS;
const FINAL_CODES: readonly number[] = [CLOSED.malformed, CLOSED.gone, CLOSED.replaced, CLOSED.full];

/** What a browser knows of one game in a room. */
interface Known {
  readonly sights: (Sight | null)[];
  toMove: number;
  /** A move that the server has neither played nor refused yet. */
  pending?: MoveMessage;
  refusal?: string;
  replay?: Replay;
}

/** A line to one room, which mends itself. It calls `onChange` whenever a field has changed. */
export class RoomClient {
  room: RoomState | undefined;
  known: Known = { sights: [], toMove: 0 };
  isConnected = false;
  /** Why the server will not have this client back. */
  farewell: string | undefined;
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(
    private readonly join: Omit<Join, 'type' | 'seen'>,
    private readonly onChange: () => void,
  ) {}

  /** Whether the sights have reached the present, and are no longer history that is still arriving. */
  get isCaughtUp(): boolean {
    return this.room !== undefined && this.known.sights.length > this.room.turns;
  }

  connect(): void {
    this.close();
    const url = new URL('api/play', document.baseURI);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = new WebSocket(url);
    this.socket = socket;
    this.expectWord();
    socket.onopen = () => {
      const seen = this.room && { round: this.room.round, sights: this.known.sights.length };
      this.send({ type: 'join', ...this.join, seen });
      if (this.known.pending) this.send(this.known.pending);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.expectWord();
      this.hear(JSON.parse(data));
      this.onChange();
    };
    socket.onclose = ({ code, reason }) => this.lose(FINAL_CODES.includes(code) ? reason : undefined);
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  /** Plays the action now or, if the line is down, as soon as it is back. */
  move(action: unknown): void {
    const { known, room } = this;
    if (!room || known.pending || !this.isCaughtUp) return;
    known.pending = { type: 'move', round: room.round, turn: known.sights.length - 1, action };
    known.refusal = undefined;
    this.send(known.pending);
    this.onChange();
  }

  ask(type: 'resign' | 'again'): void {
    if (this.room) this.send({ type, round: this.room.round });
  }

  private send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private hear(message: ServerMessage): void {
    const { known } = this;
    if (message.type === 'room') {
      if (message.round !== this.room?.round) this.known = { sights: [], toMove: 0 };
      this.room = message;
      this.isConnected = true;
      this.failures = 0;
    } else if (message.type === 'sight') {
      known.sights.push(message.sight);
      known.toMove = message.toMove;
      known.pending = undefined;
      known.refusal = undefined;
    } else if (message.type === 'refused') {
      known.pending = undefined;
      known.refusal = message.reason;
    } else if (message.type === 'end') {
      known.pending = undefined;
      known.replay = message.replay;
    }
  }

  private expectWord(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE_MS);
  }

  private lose(farewell?: string): void {
    this.close();
    this.isConnected = false;
    this.farewell = farewell;
    const wait = RETRY_MS[this.failures++] ?? RETRY_MS.at(-1);
    if (farewell === undefined) this.timer = setTimeout(() => this.connect(), wait);
    this.onChange();
  }
}
