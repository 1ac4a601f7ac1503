import type { Sight } from '../../core/presenter.ts';
import { canonicalJson, type Replay } from '../../referee/replay.ts';
import {
  BEAT_MS,
  CLOSED,
  type ClientMessage,
  type Join,
  type RoomState,
  type ServerMessage,
  type TurnSeen,
} from '../../server/messages.ts';
import { keepUnsent, type Unsent, unsentOf } from './seat-keys.ts';

const RETRY_MS = [200, 500, 1000, 2000, 4000];
const SILENCE_MS = 2.5 * BEAT_MS;
/** A line that brings no answer to a move in this time is called anew. */
const ANSWER_MS = 5000;
/** After this long the move is shown as waiting. */
const SLOW_MS = 600;
const FINAL_CODES: readonly number[] = [CLOSED.malformed, CLOSED.gone, CLOSED.replaced, CLOSED.full];

/** What a browser knows of one game in a room. */
interface Known {
  readonly sights: (Sight | null)[];
  toMove: number;
  refusal?: string;
  replay?: Replay;
}

/** A line to one room, which mends itself. It calls `onChange` whenever a field has changed. */
export class RoomClient {
  room: RoomState | undefined;
  known: Known = { sights: [], toMove: 0 };
  /** It outlasts a reload. Its action is one that the server has neither played nor refused yet. */
  unsent: Unsent | undefined;
  isConnected = false;
  /** Why the server will not have this client back. */
  farewell: string | undefined;
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private sentAt = 0;
  /** The turn at which a move was changed or taken back that may have arrived all the same. */
  private changedAt: number | undefined;

  constructor(
    private readonly join: Omit<Join, 'type' | 'seen'>,
    private readonly onChange: () => void,
  ) {
    this.unsent = unsentOf(join.token);
  }

  /** Whether the sights have reached the present, and are no longer history that is still arriving. */
  get isCaughtUp(): boolean {
    return this.room !== undefined && this.known.sights.length > this.room.turns;
  }

  /** A move that the line has not carried as quickly as it should. It can be changed or taken back. */
  get waitingMove(): object | undefined {
    const isSlow = !this.isConnected || performance.now() - this.sentAt >= SLOW_MS;
    return isSlow && !this.farewell ? (this.unsent?.action as object | undefined) : undefined;
  }

  connect(): void {
    this.close();
    const url = new URL('api/play', document.baseURI);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = new WebSocket(url);
    this.socket = socket;
    this.expectMessage();
    socket.onopen = () => {
      const seen = this.room && { round: this.room.round, sights: this.known.sights.length };
      this.send({ type: 'join', ...this.join, seen });
      this.sendMove();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.expectMessage();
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

  /** Plays the action now or, if the line is down, as soon as it is back. Until then another takes its place. */
  move(action: unknown): void {
    if (!this.isCaughtUp || (this.unsent?.action !== undefined && !this.waitingMove)) return;
    this.known.refusal = undefined;
    this.takeBack();
    this.keep({ action });
    this.sendMove();
    this.onChange();
  }

  takeBack(): void {
    if (this.unsent?.action === undefined) return;
    this.changedAt = this.unsent.turn;
    this.keep({ action: undefined });
    this.onChange();
  }

  /** To rub out the draft of a waiting move is to take it back. */
  draft(draft: unknown): void {
    if (draft === undefined && this.unsent?.draft !== undefined && this.waitingMove) this.takeBack();
    this.keep({ draft });
  }

  private keep(change: Pick<Unsent, 'action' | 'draft'>): void {
    const now = { round: this.room!.round, turn: this.known.sights.length - 1 };
    this.setUnsent({ ...this.unsent, ...now, ...change });
  }

  ask(type: 'resign' | 'again'): void {
    if (this.room) this.send({ type, round: this.room.round });
  }

  private send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private sendMove(): void {
    if (this.unsent?.action === undefined || this.socket?.readyState !== WebSocket.OPEN) return;
    const { round, turn, action } = this.unsent;
    this.send({ type: 'move', round, turn, action });
    this.sentAt = performance.now();
    setTimeout(() => this.waitingMove && this.onChange(), SLOW_MS + 20);
    this.expectMessage(ANSWER_MS);
  }

  private setUnsent(unsent: Unsent | undefined): void {
    this.unsent = unsent;
    keepUnsent(this.join.token, unsent);
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'room') this.enter(message);
    else if (message.type === 'sight') this.see(message);
    else if (message.type === 'refused') {
      if (this.unsent) this.setUnsent({ ...this.unsent, action: undefined });
      this.known.refusal = message.reason;
    } else if (message.type === 'end') {
      this.setUnsent(undefined);
      this.known.replay = message.replay;
    }
  }

  private enter(room: RoomState): void {
    const isSameRound = room.round === this.room?.round;
    // A server whose machine lost its power may have lost the last moves too.
    const isAhead = isSameRound && this.known.sights.length > room.turns + 1;
    if (!isSameRound || isAhead) this.known = { sights: [], toMove: 0 };
    if (this.unsent && (this.unsent.round !== room.round || this.unsent.turn > room.turns))
      this.setUnsent(undefined);
    this.room = room;
    this.isConnected = true;
    this.failures = 0;
    if (isAhead) this.connect();
  }

  private see({ turn, toMove, sight }: TurnSeen): void {
    const { known, unsent } = this;
    known.sights.push(sight);
    known.toMove = toMove;
    const isOther =
      this.changedAt === turn - 1 && canonicalJson(sight?.action) !== canonicalJson(unsent?.action);
    known.refusal = isOther
      ? 'your first move had reached the server before the line broke, so it stands'
      : undefined;
    if (unsent && turn > unsent.turn) this.setUnsent(undefined);
    if (turn > (this.changedAt ?? Infinity)) this.changedAt = undefined;
  }

  private expectMessage(ms = SILENCE_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), ms);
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
