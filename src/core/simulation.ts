// What a game offers to bots that search or learn.
import type { TurnMessage } from './bot.ts';
import type { GameState, GameTypes } from './game.ts';
import type { SeatStart } from './review.ts';

/** One seat's turns, and the games that could lie behind them. */
export interface Imagination<T extends GameTypes = GameTypes> {
  /** Takes each of the seat's turns once, in order, and none that repeats after a refusal. */
  observe(turn: TurnMessage<T>): void;
  /** A game at the latest turn. The turns and the seed alone decide it, whatever was drawn before. */
  draw(seed: bigint): GameState<T>;
}

/** A trained policy relies on every number and its place, so a change to any of them needs a new version. */
export const ENCODING_VERSION = 1;

/** A game as a learning bot meets it: observations of a fixed size, and numbered choices. */
export interface Encoding<T extends GameTypes = GameTypes> {
  /** The endings that come from a cap on turns, and not from the game itself. */
  readonly cutOffs: readonly string[];
  /** By name, in their order. The options alone decide them. */
  parts(options: T['options']): Shapes;
  /** A name for each choice. */
  choices(options: T['options']): string[];
  start(seat: SeatStart<T>): Encoder<T>;
}

export type Shapes<Name extends string = string> = Readonly<Record<Name, readonly number[]>>;

/** Keeps what one seat has learnt in one game. */
export interface Encoder<T extends GameTypes = GameTypes> {
  /** Each byte stands for a number from 0 to 1. */
  readonly observation: Uint8Array;
  /** By choice, 1 where it can be made now. */
  readonly mask: Uint8Array;
  /** For a game whose score builds up. Rewards are the changes in it. */
  readonly scoreSoFar?: number;
  /** As `Imagination.observe`, and at last the view after the end. */
  observe(turn: TurnMessage<T>): void;
  /** Takes a choice that the mask allows. Gives nothing where the action takes more choices. */
  choose(choice: number): T['action'] | undefined;
  /** The choices that have not made an action yet, in words. */
  describePending?(): string;
}

export const FULL = 255;

/** As a byte. Only 0 gives 0, so that a little can be told from nothing. */
export function shareOf(amount: number, whole: number): number {
  return amount >= whole ? FULL : Math.max(0, Math.ceil((FULL * amount) / whole));
}

/** An empty observation, and each of its parts as a window on it. */
export function blankObservation<Name extends string>(
  shapes: Shapes<Name>,
): [whole: Uint8Array, parts: Record<Name, Uint8Array>] {
  const names = Object.keys(shapes) as Name[];
  const sizes = names.map((name) => shapes[name].reduce((size, length) => size * length));
  const whole = new Uint8Array(sizes.reduce((sum, size) => sum + size));
  const parts = {} as Record<Name, Uint8Array>;
  let start = 0;
  names.forEach((name, index) => {
    parts[name] = whole.subarray(start, start + sizes[index]!);
    start += sizes[index]!;
  });
  return [whole, parts];
}
