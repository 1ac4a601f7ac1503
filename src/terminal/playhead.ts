import { isRefusal } from '../core/game.ts';
import type { Picture, Size } from '../core/picture.ts';
import type { Screen } from '../core/presenter.ts';
import { parseSeed } from '../core/seeds.ts';
import { Match } from '../referee/match.ts';
import type { Replay } from '../referee/replay.ts';
import { type Setup, unpackSetup } from '../referee/setup.ts';

export interface Frame {
  /** The turn that this is, or is a part of, counted from 1. */
  readonly turn: number;
  readonly seat: number;
  readonly action: object;
}

/** A place in a verified replay, seen from one seat or with nothing hidden. Going back plays it anew. */
export class Playhead {
  readonly setup: Setup;
  readonly frames: Frame[] = [];
  private match: Match;
  private screen: Screen | undefined;
  private shownSeat: number | undefined;

  constructor(readonly replay: Replay) {
    this.setup = unpackSetup(replay);
    const { game } = this.setup;
    const match = this.newMatch();
    replay.actions.forEach((recorded, index) => {
      const whole = game.schemas.action.parse(recorded);
      for (const action of game.splitAction?.(whole) ?? [whole]) {
        const step = match.submit(action);
        if (!isRefusal(step)) this.frames.push({ turn: index + 1, seat: step.seat, action });
      }
    });
    this.match = this.newMatch();
  }

  /** How many frames have been played. */
  get position(): number {
    return this.match.actions.length;
  }

  get isAtEnd(): boolean {
    return this.position === this.frames.length;
  }

  /** Undefined where nothing is hidden. */
  get seat(): number | undefined {
    return this.shownSeat;
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.frames.length));
    if (target < this.position) this.rewind();
    for (const { action } of this.frames.slice(this.position, target)) {
      this.match.submit(action);
      this.screen?.see(this.match.sight(this.shownSeat!));
    }
  }

  /** From the truth to each seat in turn, and back. */
  nextView(): void {
    const { position } = this;
    const next = (this.shownSeat ?? -1) + 1;
    this.shownSeat = next < this.setup.game.seats.length ? next : undefined;
    this.rewind();
    this.seek(position);
  }

  draw(size: Size): Picture {
    return this.screen?.draw(size) ?? this.setup.game.presenter.drawTruth(this.match.state.reveal(), size);
  }

  private newMatch(): Match {
    return new Match(this.setup, parseSeed(this.replay.seed));
  }

  private rewind(): void {
    const seat = this.shownSeat;
    this.match = this.newMatch();
    this.screen =
      seat === undefined ? undefined : this.setup.game.presenter.screen(this.match.state.options, seat);
    this.screen?.see(this.match.sight(seat!));
  }
}
