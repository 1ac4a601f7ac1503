import { type Game, isRefusal } from '../../core/game.ts';
import type { Sight } from '../../core/presenter.ts';
import { parseSeed } from '../../core/seeds.ts';
import { Match, type Step, type Verdict } from '../../referee/match.ts';
import type { Replay } from '../../referee/replay.ts';
import { type Setup, unpackSetup } from '../../referee/setup.ts';

export interface Move extends Step {
  /** Counted from 1. The moves that one action splits into share it. */
  readonly turn: number;
}

/**
 * Every moment of a replay, kept so that a seek plays nothing again. Moment 0 is the start, and moment N
 * follows `moves[N - 1]`. It ends early at an action that the rules refuse.
 */
export class Timeline {
  readonly game: Game;
  readonly options: object;
  readonly moves: Move[] = [];
  readonly truths: object[] = [];
  /** Null for an unfinished game. */
  readonly outcome: Verdict | null;
  private readonly setup: Setup;
  private readonly seed: bigint;
  private readonly sightsBySeat: Sight[][] = [];

  constructor(replay: Replay) {
    this.setup = unpackSetup(replay);
    this.seed = parseSeed(replay.seed);
    const match = new Match(this.setup, this.seed);
    this.game = this.setup.game;
    this.options = match.state.options;
    this.truths.push(match.state.reveal());
    const isWhole = replay.actions.every((action, index) => this.record(match, action, index + 1));
    const forfeit = replay.outcome?.forfeit;
    if (forfeit && isWhole) match.forfeit(forfeit.seat, { ...forfeit, message: forfeit.error });
    this.outcome = match.outcome?.forfeit ? { ...match.outcome, forfeit } : match.outcome;
  }

  private record(match: Match, whole: unknown, turn: number): boolean {
    const { game } = this;
    const parsed = game.splitAction && game.schemas.action.safeParse(whole).data;
    for (const part of parsed ? game.splitAction!(parsed) : [whole]) {
      const step = match.submit(part);
      if (isRefusal(step)) return false;
      this.moves.push({ seat: step.seat, action: step.action, events: step.events, turn });
      this.truths.push(match.state.reveal());
    }
    return true;
  }

  /** By moment. They are worked out when a seat's view is first asked for. */
  sights(seat: number): readonly Sight[] {
    if (!this.sightsBySeat[seat]) {
      const match = new Match(this.setup, this.seed);
      const sights = [match.sight(seat)];
      for (const { action } of this.moves) {
        match.submit(action);
        sights.push(match.sight(seat));
      }
      this.sightsBySeat[seat] = sights;
    }
    return this.sightsBySeat[seat];
  }
}
