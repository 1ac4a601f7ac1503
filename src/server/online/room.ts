import { isRefusal, type Refusal } from '../../core/game.ts';
import { formatBytes } from '../../core/limits.ts';
import { Match } from '../../referee/match.ts';
import { Scoreboard, type Scored } from '../../referee/scoreboard.ts';
import { Session } from '../../referee/session.ts';
import type { Setup } from '../../referee/setup.ts';
import { drawUrlSecret, isSecret, randomSeed } from '../../system/secrets.ts';
import type { ServerLimits } from '../limits.ts';
import {
  CLOSED,
  type ClientMessage,
  type Join,
  type MoveMessage,
  type RoomRequest,
  type ServerMessage,
} from '../messages.ts';
import { sightFrame, sightFrames } from './sight-frames.ts';

/** A socket, as a room meets it. */
export interface RoomSocket {
  send(frame: string): void;
  sendAll(frames: Iterable<string>): void;
  close(code: number, reason: string): void;
}

interface Holder {
  readonly name: string;
  readonly token: string;
  wantsAgain: boolean;
}

const frameOf = (message: ServerMessage): string => JSON.stringify(message);

/** Two players and their spectators, over any number of games. */
export class OnlineRoom {
  readonly invitation = drawUrlSecret();
  /** When a player last came or moved. */
  activeAt = performance.now();
  private readonly holders: (Holder | null)[] = [null, null];
  private readonly guests = new Map<RoomSocket, Holder | null>();
  private readonly board: Scoreboard<Holder>;
  /** Each game is on a seed that no player chose. */
  private session: Session;
  private recordBytes = 0;
  private roundNumber = 0;
  private endFrame: string | undefined;
  /** A game that counts only together with the next, which is played the other way round. */
  private firstLeg: Scored | undefined;

  constructor(
    private readonly setup: Setup,
    { seat, name, token }: RoomRequest,
    private readonly limits: ServerLimits,
  ) {
    this.board = new Scoreboard(setup.game);
    this.session = new Session(new Match(setup, randomSeed()));
    this.holders[seat] = { name, token, wantsAgain: false };
  }

  admit(guest: RoomSocket, join: Join): void {
    const hadBegun = this.hasBegun;
    const holder = this.holderOf(join);
    const peers = this.guestsOf(holder);
    if (!holder && peers.length >= this.limits.spectators) {
      guest.close(CLOSED.full, `This game has its limit of ${this.limits.spectators} spectators.`);
      return;
    }
    if (holder && peers.length >= this.limits.socketsInASeat) {
      this.guests.delete(peers[0]!);
      peers[0]!.close(CLOSED.replaced, 'Your seat is open in too many other windows.');
    }
    if (holder) this.activeAt = performance.now();
    this.guests.set(guest, holder);
    this.announce();
    if (hadBegun) this.catchUp(guest, join.seen?.round === this.roundNumber ? join.seen.sights : 0);
    else if (this.hasBegun) for (const told of this.guests.keys()) this.catchUp(told, 0);
  }

  release(guest: RoomSocket): void {
    if (this.guests.delete(guest)) this.announce();
  }

  hear(guest: RoomSocket, message: Exclude<ClientMessage, Join>): void {
    const seat = this.seatOf(guest);
    if (seat === null) this.refuse(guest, 'spectators do not play');
    else if (!this.hasBegun) this.refuse(guest, 'the other seat is still free');
    else if (message.round !== this.roundNumber) return;
    else if (message.type === 'move') this.move(guest, seat, message);
    else if (message.type === 'resign') this.resign(seat);
    else this.askAgain(seat);
  }

  close(reason: string): void {
    const guests = [...this.guests.keys()];
    this.guests.clear();
    for (const guest of guests) guest.close(CLOSED.gone, reason);
  }

  private get hasBegun(): boolean {
    return !this.holders.includes(null);
  }

  private holderOf({ token, claim }: Join): Holder | null {
    if (token === undefined) return null;
    const held = this.holders.find((holder) => holder && isSecret(token, holder.token));
    if (held) return held;
    if (this.hasBegun || !claim || !isSecret(claim.invitation, this.invitation)) return null;
    const holder = { name: claim.name, token, wantsAgain: false };
    this.holders[this.holders.indexOf(null)] = holder;
    return holder;
  }

  private seatOf(guest: RoomSocket): number | null {
    const holder = this.guests.get(guest);
    return holder ? this.holders.indexOf(holder) : null;
  }

  private guestsOf(holder: Holder | null): RoomSocket[] {
    return [...this.guests.keys()].filter((guest) => this.guests.get(guest) === holder);
  }

  private move(guest: RoomSocket, seat: number, { turn, action }: MoveMessage): void {
    // A move that was sent again after a reconnect, and had arrived the first time.
    if (turn < this.session.turns) return;
    const isInTurn = turn === this.session.turns && seat === this.session.match.seat;
    const refusal = isInTurn ? this.play(action) : { refused: 'it is not your turn' };
    if (refusal) {
      this.refuse(guest, refusal.refused);
      return;
    }
    this.activeAt = performance.now();
    for (const holder of new Set(this.guests.values())) {
      const frame = sightFrame(this.session.match, holder && this.holders.indexOf(holder));
      for (const told of this.guestsOf(holder)) told.send(frame);
    }
    this.finishIfOver();
  }

  private play(action: unknown): Refusal | null {
    const { recordBytes: limit } = this.limits;
    const bytes = JSON.stringify(this.setup.game.schemas.action.safeParse(action).data)?.length ?? 0;
    if (this.recordBytes + bytes > limit)
      return { refused: `the limit for one game's moves is ${formatBytes(limit)}` };
    const step = this.session.act(action);
    if (isRefusal(step)) return step;
    this.recordBytes += bytes;
    return null;
  }

  private resign(seat: number): void {
    this.session.resign(seat);
    this.finishIfOver();
  }

  private finishIfOver(): void {
    const { outcome, seed } = this.session.match;
    if (!outcome || this.endFrame) return;
    const { firstLeg } = this;
    const holders = this.holders.map((holder) => holder!);
    this.firstLeg = !firstLeg && this.setup.game.decidingSeat !== undefined ? outcome : undefined;
    if (!this.firstLeg) this.board.add(seed, holders, outcome, firstLeg);
    this.endFrame = frameOf({ type: 'end', replay: this.session.record(holders.map(({ name }) => name)) });
    this.announce();
    for (const guest of this.guests.keys()) guest.send(this.endFrame);
  }

  private askAgain(seat: number): void {
    if (!this.endFrame || this.holders[seat]!.wantsAgain) return;
    this.holders[seat]!.wantsAgain = true;
    this.activeAt = performance.now();
    const isAgreed = this.holders.every((holder) => holder!.wantsAgain);
    if (isAgreed) {
      for (const holder of this.holders.reverse()) holder!.wantsAgain = false;
      this.session = new Session(new Match(this.setup, randomSeed()));
      this.recordBytes = 0;
      this.roundNumber++;
      this.endFrame = undefined;
    }
    this.announce();
    if (isAgreed) for (const guest of this.guests.keys()) this.catchUp(guest, 0);
  }

  private refuse(guest: RoomSocket, reason: string): void {
    guest.send(frameOf({ type: 'refused', reason }));
  }

  private catchUp(guest: RoomSocket, firstTurn: number): void {
    const { session } = this;
    guest.sendAll(
      sightFrames(firstTurn > session.turns ? [] : session.history(), this.seatOf(guest), firstTurn),
    );
    if (this.endFrame) guest.send(this.endFrame);
  }

  private announce(): void {
    const state = {
      type: 'room',
      game: this.setup.game.id,
      options: this.session.match.state.options,
      round: this.roundNumber,
      turns: this.session.turns,
      players: this.holders.map((holder) => {
        if (!holder) return null;
        const { name, wantsAgain } = holder;
        const points = this.board.of(holder).points.sum;
        return { name, wantsAgain, points, isHere: this.guestsOf(holder).length > 0 };
      }),
      spectators: this.guestsOf(null).length,
    } as const;
    for (const guest of this.guests.keys()) guest.send(frameOf({ ...state, you: this.seatOf(guest) }));
  }
}
