import type { TurnMessage } from './bot.ts';
import type { GameTypes, Outcome } from './game.ts';
import type { Direction } from './grid.ts';
import type { Picture, Size } from './picture.ts';

/** How a game is shown and played as text, in a terminal or in the plain browser view. */
export interface Presenter<T extends GameTypes = GameTypes> {
  /** Whether people who share a screen must look away between turns. */
  readonly secret?: boolean;
  /** Whether the one who moved first sees what came of it. */
  readonly pausesAfterMove?: boolean;
  /** Karst sets this on a game that has no screen of its own. */
  readonly showsJson?: boolean;
  screen(options: T['options'], seat: number): Screen<T>;
  drawTruth(truth: T['truth'], size: Size): Picture;
  /** The line-by-line game, for the people in `seats`. */
  dialogue(options: T['options'], io: LineIo, seats: readonly number[]): Dialogue<T>;
  /** Whether a person goes straight on to a new game after this outcome. */
  restarts?(options: T['options'], outcome: Outcome): boolean;
  /** In the built-in games: by seat, the endings that a person takes for a win. */
  readonly victories?: readonly (readonly string[])[];
  /** In the built-in games: how it went for `seat`, in a few words that give nothing of the world away. */
  feat?(outcome: Outcome, seat: number, turns: number): string;
  /** In the built-in games: what a newcomer is told. Of the tips that apply, the first is shown. */
  tips?(options: T['options'], seat: number): readonly Tip<T>[];
}

/** One thing to learn, by doing it in a real game. */
export interface Tip<T extends GameTypes = GameTypes> {
  /** Stored once it is learned. */
  readonly name: string;
  readonly says: string;
  readonly byKeys?: string;
  readonly byPointer?: string;
  /** Without it, the tip always applies. */
  when?(sight: Sight<T>): boolean;
  /** Whether the player has now done it. Without it, any action of their own will do. */
  until?(sight: Sight<T>): boolean;
}

/** What a seat learns from the start of the game, or from one action by anyone. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  /** The action, if it was this seat's own. */
  readonly action: T['action'] | null;
  readonly events: readonly T['event'][];
  readonly isMyTurn: boolean;
}

/** One seat's screen. It remembers what that seat has seen and can learn nothing else. */
export interface Screen<T extends GameTypes = GameTypes> {
  /** For the help page. The first few also stand at the foot of the screen. */
  readonly keys: readonly KeyHelp[];
  /** While true, `?`, `!` and `q` come to the screen like any other key. */
  readonly isTyping?: boolean;
  /** Whether the number pad moves. If not, it types its digits. */
  readonly walksByPad?: boolean;
  /** While true, the same key again would confirm what has just been warned of. A held key or a double click does not. */
  readonly isWarning?: boolean;
  /** Called at the start and after every action. */
  see(sight: Sight<T>): void;
  /** `better` is an action that a review would have played now, to be marked on the board. Without one, `played` may be. */
  draw(size: Size, better?: T['action'], played?: T['action']): Picture;
  /** A key on this seat's turn. It may give an action, or only change the screen. */
  press(key: Key): T['action'] | undefined;
  /** Takes a hint that is too long to follow by its words, and drafts it for the person to play or change. */
  suggest?(action: T['action']): void;
  /** The next action of a command that lasts several turns, such as a run. Asked until it gives none. */
  follow?(): T['action'] | undefined;
  /** Drops such a command, because a key was pressed or its action was refused. */
  interrupt?(): void;
  /** What the person has drafted for this turn, as JSON, to be saved with the game. */
  unsent?(): object | undefined;
  /** Takes that back, from a save that anyone may have edited. */
  restoreUnsent?(unsent: unknown): void;
  /** A few lines on how the game ended. */
  ending(outcome: Outcome): string[];
}

/**
 * A character as typed, or `up`, `down`, `left`, `right` (also as `shift+up` and so on), `enter`, `escape`,
 * `tab`, `backspace`, `home`, `end`, `pageup`, `pagedown` or `clear` (the middle of the number pad).
 * Karst keeps `?` (help), `!` (hint) and `q` (quit) for itself.
 */
export type Key = string;

export interface KeyHelp {
  readonly keys: string;
  readonly does: string;
}

const DIRECTION_KEYS = new Map<Key, Direction>([
  ...['up', 'k', 'w'].map((key) => [key, 'N'] as const),
  ...['right', 'l', 'd'].map((key) => [key, 'E'] as const),
  ...['down', 'j', 's'].map((key) => [key, 'S'] as const),
  ...['left', 'h', 'a'].map((key) => [key, 'W'] as const),
]);

/** Arrows, hjkl and wasd. */
export function directionOfKey(key: Key): Direction | undefined {
  return DIRECTION_KEYS.get(key);
}

/** The same keys with Shift held. */
export function directionOfShiftedKey(key: Key): Direction | undefined {
  const unshifted = key.replace('shift+', '').toLowerCase();
  return unshifted === key ? undefined : directionOfKey(unshifted);
}

const CORNER_KEYS = new Map<Key, readonly [Direction, Direction]>([
  ['home', ['N', 'W']],
  ['pageup', ['N', 'E']],
  ['end', ['S', 'W']],
  ['pagedown', ['S', 'E']],
]);

/** The two directions of a corner of the number pad. No game has diagonal steps, so a screen makes do with these. */
export function cornerOfKey(key: Key): readonly [Direction, Direction] | undefined {
  return CORNER_KEYS.get(key);
}

/** From 1 to 9. */
const PAD_MOVES: readonly Key[] = [
  'end',
  'down',
  'pagedown',
  'left',
  'clear',
  'right',
  'home',
  'up',
  'pageup',
];

/** What a key that was pressed on the number pad means to a screen. */
export function keyOfPad(screen: Screen, key: Key): Key {
  return (screen.walksByPad && !screen.isTyping && PAD_MOVES[Number(key) - 1]) || key;
}

export interface LineIo {
  write(text: string): void;
  /** A line less its LF or CRLF. Rejects with EndOfInput when there are no more. */
  readLine(): Promise<string>;
}

export class EndOfInput extends Error {
  override readonly name = 'EndOfInput';
}

export interface Dialogue<T extends GameTypes = GameTypes> {
  /** Takes in, without a word, a turn from before the game was resumed. */
  recall?(seat: number, turn: TurnMessage<T>): void;
  /** Tells what happened, and prompts until it has an action. A refused one comes back as `turn.error`. */
  ask(seat: number, turn: TurnMessage<T>): Promise<T['action']>;
  /** `last` has the final view and events of each person's seat, in the order of `seats`. */
  end(outcome: Outcome, last: readonly TurnMessage<T>[]): void | Promise<void>;
}
