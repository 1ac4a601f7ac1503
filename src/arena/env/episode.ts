import type { TurnMessage } from '../../core/bot.ts';
import { InputError } from '../../core/errors.ts';
import { isRefusal, type Refusal } from '../../core/game.ts';
import type { Awaitable } from '../../core/io.ts';
import { pictureText, USUAL_SIZE } from '../../core/picture.ts';
import type { Screen } from '../../core/presenter.ts';
import type { Match } from '../../referee/match.ts';
import { earlierPositions, walk } from '../../referee/timeline.ts';
import type { Rival } from './rival.ts';

/** Seats the opponent, whose turn it is. Undefined where the caller plays every seat. */
export type Seating = ((match: Match) => Rival) | undefined;

/** One game of `karst env`, from the caller's side. With no opponent nothing in it waits for a promise. */
export class Episode {
  private rival: Rival | undefined;
  /** It follows a copy of the game, so that a game that is never drawn pays nothing. */
  private drawn:
    | { readonly screen: Screen; readonly positions: Iterator<Match, void>; count: number }
    | undefined;

  constructor(
    readonly match: Match,
    readonly seat: number,
    private readonly seating: Seating,
    /** For an imagined game: the turns that led to it. */
    private readonly before: readonly unknown[] = [],
  ) {}

  /** The seat that the caller is to act for, or that it was given if the game is over. */
  get shownSeat(): number {
    return this.seating || this.match.outcome ? this.seat : this.match.seat;
  }

  /** Has the opponent play until it is the caller's turn. */
  awaitTurn(): Awaitable<Refusal | undefined> {
    const { match, seating } = this;
    if (!seating || match.outcome || match.seat === this.seat) return undefined;
    this.rival = seating(match);
    return this.rival.ready;
  }

  act(action: unknown): Awaitable<Refusal | undefined> {
    if (this.rival && !this.match.outcome) return this.rival.act(action);
    const step = this.match.submit(action);
    return isRefusal(step) ? step : this.awaitTurn();
  }

  clone(): Episode {
    return new Episode(this.match.clone(), this.seat, this.seating, this.before);
  }

  /** All that the seat to act has been sent, the present turn included. */
  turns(): unknown[] {
    const { match, before } = this;
    if (match.outcome) throw new InputError('that game is over, so there is nothing to imagine');
    if (before.length > 0 && match.seat !== this.seat)
      throw new InputError('in an imagined game, only the seat that imagined it has earlier turns');
    const turns: TurnMessage[] = [];
    for (const earlier of earlierPositions(match))
      if (earlier.seat === match.seat) turns.push(earlier.turnMessage());
    turns.push(match.turnMessage());
    return before.length > 0 ? [...before, ...turns.slice(1)] : turns;
  }

  /** The seat's screen, as text. */
  draw(): string {
    const { match, seat } = this;
    if (match.begin) throw new InputError('an imagined game is not drawn');
    this.drawn ??= {
      screen: match.setup.game.presenter.screen(match.state.options, seat),
      positions: walk(match),
      count: 0,
    };
    const { drawn } = this;
    for (; drawn.count <= match.actions.length; drawn.count++) {
      // As if it were not the seat's turn, which leaves out the cursor and the prompts for keys.
      drawn.screen.see({ ...drawn.positions.next().value!.sight(seat), isMyTurn: false });
    }
    const ending = match.outcome && !match.outcome.forfeit ? drawn.screen.ending(match.outcome) : [];
    return [pictureText(drawn.screen.draw(USUAL_SIZE)), ...ending].join('\n');
  }

  close(): Awaitable<void> {
    return this.rival?.dismiss();
  }
}
