import type { Session } from '../../referee/session.ts';
import { packSetup, type Setup } from '../../referee/setup.ts';
import { drawUrlSecret, isSecret } from '../../system/secrets.ts';
import type { ServerLimits } from '../limits.ts';
import {
  CLOSED,
  type ClientMessage,
  type Join,
  type MoveMessage,
  type RoomRequest,
  type ServerMessage,
} from '../messages.ts';
import { RoomGame } from './room-game.ts';
import type { Holder, RoomRecord } from './room-store.ts';
import { sightFrame, sightFrames } from './sight-frames.ts';

/** A socket, as a room meets it. */
export interface RoomSocket {
  send(frame: string): void;
  sendAll(frames: Iterable<string>): void;
  close(code: number, reason: string): void;
}

/** Where a room writes what it must not forget. */
export interface RoomKeeper {
  write(record: RoomRecord): void;
  append(record: RoomRecord): void;
}

const frameOf = (message: ServerMessage): string => JSON.stringify(message);

/** Two players and their spectators, over any number of games. */
export class OnlineRoom {
  readonly invitation: string;
  /** When a player last came or moved. */
  activeAt = performance.now();
  private readonly holders: (Holder | null)[] = [null, null];
  private readonly guests = new Map<RoomSocket, Holder | null>();
  private current: RoomGame;
  private endFrame: string | undefined;

  /** A new room, or one as it was before the server stopped. */
  constructor(
    private readonly setup: Setup,
    from: RoomRequest | RoomRecord,
    private readonly limits: ServerLimits,
    private readonly keeper: RoomKeeper,
  ) {
    if ('holders' in from) {
      this.invitation = from.invitation;
      this.holders = from.holders;
      this.current = new RoomGame(setup, limits.recordBytes, from);
      if (this.hasBegun) this.finishIfOver();
    } else {
      this.invitation = drawUrlSecret();
      this.holders[from.seat] = { name: from.name, token: from.token, wantsAgain: false, points: 0 };
      this.current = new RoomGame(setup, limits.recordBytes);
      keeper.write(this.record);
    }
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
    if (hadBegun) this.catchUp(guest, join.seen?.round === this.current.round ? join.seen.sights : 0);
    else if (this.hasBegun) for (const told of this.guests.keys()) this.catchUp(told, 0);
  }

  release(guest: RoomSocket): void {
    if (this.guests.delete(guest)) this.announce();
  }

  hear(guest: RoomSocket, message: Exclude<ClientMessage, Join>): void {
    const seat = this.seatOf(guest);
    if (seat === null) this.refuse(guest, 'spectators do not play');
    else if (!this.hasBegun) this.refuse(guest, 'the other seat is still free');
    else if (message.round !== this.current.round) return;
    else if (message.type === 'move') this.move(guest, seat, message);
    else if (message.type === 'resign') this.resign(seat);
    else this.askAgain(seat);
  }

  close(reason: string): void {
    const guests = [...this.guests.keys()];
    this.guests.clear();
    for (const guest of guests) guest.close(CLOSED.gone, reason);
  }

  private get session(): Session {
    return this.current.session;
  }

  private get record(): RoomRecord {
    const { setup, invitation, holders, current } = this;
    return { setup: packSetup(setup), invitation, holders, ...current.record };
  }

  private get hasBegun(): boolean {
    return !this.holders.includes(null);
  }

  private holderOf({ token, claim }: Join): Holder | null {
    if (token === undefined) return null;
    const held = this.holders.find((holder) => holder && isSecret(token, holder.token));
    if (held) return held;
    if (this.hasBegun || !claim || !isSecret(claim.invitation, this.invitation)) return null;
    const holder = { name: claim.name, token, wantsAgain: false, points: 0 };
    this.holders[this.holders.indexOf(null)] = holder;
    this.keeper.write(this.record);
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
    const refusal = isInTurn ? this.current.play(action) : { refused: 'it is not your turn' };
    if (refusal) {
      this.refuse(guest, refusal.refused);
      return;
    }
    this.activeAt = performance.now();
    this.keeper.append(this.record);
    for (const holder of new Set(this.guests.values())) {
      const frame = sightFrame(this.session.match, holder && this.holders.indexOf(holder));
      for (const told of this.guestsOf(holder)) told.send(frame);
    }
    this.finishIfOver();
  }

  private resign(seat: number): void {
    if (this.endFrame) return;
    this.session.resign(seat);
    this.keeper.write(this.record);
    this.finishIfOver();
  }

  private finishIfOver(): void {
    if (!this.session.match.outcome || this.endFrame) return;
    const names = this.holders.map((holder) => holder!.name);
    this.endFrame = frameOf({ type: 'end', replay: this.session.record(names) });
    this.announce();
    for (const guest of this.guests.keys()) guest.send(this.endFrame);
  }

  private askAgain(seat: number): void {
    if (!this.endFrame || this.holders[seat]!.wantsAgain) return;
    this.holders[seat]!.wantsAgain = true;
    this.activeAt = performance.now();
    const isAgreed = this.holders.every((holder) => holder!.wantsAgain);
    if (isAgreed) {
      for (const [place, holder] of this.holders.entries()) {
        holder!.wantsAgain = false;
        holder!.points += this.current.pointsOf(place);
      }
      this.holders.reverse();
      this.current = this.current.next();
      this.endFrame = undefined;
    }
    this.keeper.write(this.record);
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
      round: this.current.round,
      turns: this.session.turns,
      players: this.holders.map((holder, seat) => {
        if (!holder) return null;
        const { name, wantsAgain } = holder;
        const points = holder.points + this.current.pointsOf(seat);
        return { name, wantsAgain, points, isHere: this.guestsOf(holder).length > 0 };
      }),
      spectators: this.guestsOf(null).length,
    } as const;
    for (const guest of this.guests.keys()) guest.send(frameOf({ ...state, you: this.seatOf(guest) }));
  }
}
