import { copyWith } from '../../core/copy.ts';
import type { Refusal } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import type { Match } from '../../referee/match.ts';
import { playMatch } from '../../referee/play.ts';
import { BuiltInSeat, type Seat } from '../../referee/seat.ts';

const DISMISSED = new Error('the game was closed');

/** The opponent in one game of `karst env`. The usual referee plays it, with the caller in the place of a person. */
export class Rival {
  /** Resolves when it is the caller's turn, or the game is over. */
  readonly ready: Promise<Refusal | undefined>;
  private waiter!: { wake(refusal?: Refusal): void; fail(cause: unknown): void };
  private question: { answer(action: unknown): void; withdraw(cause: Error): void } | undefined;
  private readonly played: Promise<unknown>;

  constructor(match: Match, bot: Seat, settings: RunSettings) {
    const caller: Seat = {
      name: 'caller',
      isTimed: false,
      isPerson: true,
      start() {},
      recall() {},
      ask: ({ error }) =>
        new Promise((answer, withdraw) => {
          this.question = { answer, withdraw };
          this.waiter.wake(error === undefined ? undefined : { refused: error });
        }),
    };
    // In a clone it answers its earlier turns again, so that it has drawn the same random numbers.
    const rival = bot instanceof BuiltInSeat ? copyWith(bot, { recall: undefined }) : bot;
    const seats = match.setup.game.seats.map((_, seat) => (seat === match.seat ? rival : caller));
    this.ready = this.nextTurn();
    this.played = playMatch(match, seats, { now: () => performance.now(), settings }).then(
      () => this.waiter.wake(),
      (error: unknown) => this.waiter.fail(error),
    );
  }

  /** Plays the caller's action and the rival's answer. */
  act(action: unknown): Promise<Refusal | undefined> {
    this.question!.answer(action);
    return this.nextTurn();
  }

  async dismiss(): Promise<void> {
    this.question?.withdraw(DISMISSED);
    await this.played;
  }

  private nextTurn(): Promise<Refusal | undefined> {
    return new Promise((wake, fail) => {
      this.waiter = { wake, fail };
    });
  }
}
