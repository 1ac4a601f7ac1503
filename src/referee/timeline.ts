import type { Catalog } from '../core/catalog.ts';
import { fileError, InputError } from '../core/errors.ts';
import { type Game, isRefusal } from '../core/game.ts';
import type { Sight } from '../core/presenter.ts';
import { parseSeed } from '../core/seeds.ts';
import type { SourceFile } from '../core/text.ts';
import { Match, type Step, type Verdict } from './match.ts';
import { differenceFrom, parseReplay, type Replay } from './replay.ts';
import { type Setup, unpackSetup } from './setup.ts';

/** What settles a game. A Match is one. */
export interface Recording {
  readonly setup: Setup;
  readonly seed: bigint;
  readonly actions: readonly unknown[];
  readonly begin?: Match['begin'];
}

/**
 * Plays a game's actions again, and gives its one Match at the start and after each. Throws an InputError at
 * one that the rules refuse.
 */
export function* walk({ setup, seed, actions, begin }: Recording): Generator<Match, void> {
  const match = new Match(setup, seed, begin);
  yield match;
  for (const action of actions) {
    const step = match.submit(action);
    if (isRefusal(step))
      throw new InputError(`action ${match.actions.length + 1} is refused: ${step.refused}`);
    yield match;
  }
}

/** The game after all its actions. */
export function restore(recording: Recording): Match {
  let last: Match | undefined;
  for (last of walk(recording));
  return last!;
}

/** The game as it stood before each of its actions, for someone who takes it up now. */
export function* earlierPositions({ setup, seed, actions, begin }: Recording): Generator<Match, void> {
  if (actions.length > 0) yield* walk({ setup, seed, actions: actions.slice(0, -1), begin });
}

/** One step of a game as it is shown. */
export interface Move extends Step {
  /** Counted from 1. The moves that one action splits into share it. */
  readonly turn: number;
}

/** A recorded game at any moment. Moment 0 is the start, and moment N follows `moves[N - 1]`. */
export class Timeline {
  readonly game: Game;
  readonly seed: bigint;
  private shown: { readonly moves: Move[]; readonly outcome: Verdict | null } | undefined;
  private cursor: Match | undefined;
  private keptTruths: object[] | undefined;
  private readonly keptSights: Sight[][] = [];

  constructor(
    readonly replay: Replay,
    readonly setup: Setup,
  ) {
    this.game = setup.game;
    this.seed = parseSeed(replay.seed);
  }

  /** Checks a replay's game, options, map, seed and seats. `verify` checks the play. */
  static open(replay: Replay, catalog: Catalog, file = 'the replay'): Timeline {
    try {
      const timeline = new Timeline(replay, unpackSetup(replay, catalog));
      const { id, seats } = timeline.at(0).setup.game;
      if ([replay.seats, replay.bots ?? replay.seats].some(({ length }) => length !== seats.length)) {
        throw new InputError(`a game of ${id} has ${seats.length} in "seats"`);
      }
      if (!seats[replay.outcome?.forfeit?.seat ?? 0])
        throw new InputError('the forfeit is by no seat of the game');
      return timeline;
    } catch (error) {
      throw error instanceof InputError ? fileError(file, error.message) : error;
    }
  }

  static read(file: SourceFile, catalog: Catalog): Timeline {
    return Timeline.open(parseReplay(file), catalog, file.name);
  }

  /** They end early at an action that the rules refuse. */
  get moves(): readonly Move[] {
    return this.play().moves;
  }

  /** What the moves come to. Null for an unfinished game. */
  get outcome(): Verdict | null {
    return this.play().outcome;
  }

  /** The game at a moment, until the next call. Going back plays it anew. */
  at(moment: number): Match {
    if (!this.cursor || this.cursor.actions.length > moment) this.cursor = new Match(this.setup, this.seed);
    for (let next = this.cursor.actions.length; next < moment; next++)
      this.cursor.submit(this.moves[next]!.action);
    return this.cursor;
  }

  /** By moment. They are kept, so that a seek plays nothing again. */
  get truths(): readonly object[] {
    this.keptTruths ??= this.everyMoment((match) => match.state.reveal());
    return this.keptTruths;
  }

  /** By moment, and kept likewise. */
  sights(seat: number): readonly Sight[] {
    this.keptSights[seat] ??= this.everyMoment((match) => match.sight(seat));
    return this.keptSights[seat];
  }

  /** A new Match as the game ended or was saved. Throws an InputError if the rules refuse an action. */
  end(): Match {
    return restore(this.recording).restoreForfeit(this.replay.outcome?.forfeit);
  }

  /** The actions that lead to a moment. Where it lies inside an action, that one's parts so far follow. */
  actionsBefore(moment: number): unknown[] {
    const { moves, replay } = this;
    const turn = moves[moment]?.turn ?? replay.actions.length + 1;
    const parts = moves.slice(0, moment).filter((move) => move.turn === turn);
    return [...replay.actions.slice(0, turn - 1), ...parts.map(({ action }) => action)];
  }

  /** The game for a review, which goes by whole actions. */
  get recording(): Recording & Pick<Replay, 'outcome'> {
    const { setup, seed, replay } = this;
    return { setup, seed, actions: replay.actions, outcome: replay.outcome };
  }

  /** Null if playing the game again gives what it records, or else how the two differ. */
  verify(): string | null {
    try {
      return differenceFrom(this.replay, this.end().outcome);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  private everyMoment<Value>(look: (match: Match) => Value): Value[] {
    return Array.from({ length: this.moves.length + 1 }, (_, moment) => look(this.at(moment)));
  }

  private play(): NonNullable<Timeline['shown']> {
    if (this.shown) return this.shown;
    const { game, replay } = this;
    const match = new Match(this.setup, this.seed);
    const moves: Move[] = [];
    const isWhole = replay.actions.every((whole, index) => {
      const parsed = game.splitAction && game.schemas.action.safeParse(whole).data;
      return (parsed ? game.splitAction!(parsed) : [whole]).every((part) => {
        const step = match.submit(part);
        return !isRefusal(step) && moves.push({ ...step, turn: index + 1 });
      });
    });
    const forfeit = isWhole ? replay.outcome?.forfeit : undefined;
    const { outcome } = match.restoreForfeit(forfeit);
    // The recorded forfeit counts whole actions, and this match their parts.
    this.shown = { moves, outcome: outcome?.forfeit ? { ...outcome, forfeit } : outcome };
    return this.shown;
  }
}
