import type { StartMessage, TurnMessage } from './bot.ts';
import type { GameTypes } from './game.ts';

/** A game's values, by which `karst review` judges decisions. */
export interface Reviewer<T extends GameTypes = GameTypes> {
  /** What a score counts, as in "point". With "chance" it is the chance of winning, shown as a percentage. */
  readonly unit: string;
  /** The least loss of an inaccuracy, a mistake and a blunder. */
  readonly thresholds: readonly [number, number, number];
  /** A heading for each kind of mistake. */
  readonly kinds?: Readonly<Record<string, string>>;
  /** False where a fall in the expected score is no bad luck that a player would care about. */
  readonly tellsLuck?: boolean;
  /** It gets no seed, not even a bot's, so nothing but the seat's own turns can decide a value. */
  start(seat: SeatStart<T>): Judge<T>;
  /** An action in a few words, as in "go to room 9". */
  describe?(action: T['action'], view: T['view'], options: T['options']): string;
}

export type SeatStart<T extends GameTypes = GameTypes> = Pick<StartMessage<T>, 'seat' | 'options'>;

// Declared as a method, whose parameters are bivariant, so that one list can hold all games.
interface JudgeMethod<T extends GameTypes> {
  judge(turn: TurnMessage<T>, action: T['action']): Judgement<T>;
}

/** Meets each of one seat's turns in order, with the action that was played on it. */
export type Judge<T extends GameTypes = GameTypes> = JudgeMethod<T>['judge'];

export interface Judgement<T extends GameTypes = GameTypes> {
  readonly best: T['action'];
  /** The final score that the seat could expect after `best`, with good play from then on. */
  readonly bestValue: number;
  /** The same after the action that was played. */
  readonly value: number;
  /** In a sentence or two, without hindsight. */
  readonly why: string;
  /** The key in `kinds` for what was wrong with the action, if anything was. */
  readonly kind?: string;
  /** By default the gap between the two values. Give it where the loss is known better than they are. */
  readonly loss?: number;
  /** A loss up to this may be the estimate's own error. */
  readonly noise?: number;
  /** Whether the loss is proven. */
  readonly exact?: boolean;
  /** Multiplies the thresholds, where the stakes differ from game to game. */
  readonly scale?: number;
  /** The chance that the action would lose the game at once. */
  readonly risk?: number;
  /** Whether the seat knew all that would come of the action, so that none of it can be luck. */
  readonly isForeseen?: boolean;
  /** For an action that `splitAction` splits: the part that cost most, from 0, and what was better there. */
  readonly part?: { readonly index: number; readonly best: T['action'] };
}
