import type { GameTypes } from './game.ts';
import type { Params } from './params.ts';

export const PROTOCOL_VERSION = 1;

export interface StartMessage<T extends GameTypes = GameTypes> {
  readonly type: 'start';
  readonly protocol: typeof PROTOCOL_VERSION;
  readonly game: string;
  /** Karst always sends it. A message that a bot's own test makes may leave it out. */
  readonly rulesVersion?: number;
  readonly seat: number;
  readonly options: T['options'];
  readonly botSeed: number;
  /** The bot's own settings, from `--param`. Karst always sends it, as it does `rulesVersion`. */
  readonly params?: Params;
}

export interface TurnMessage<T extends GameTypes = GameTypes> {
  readonly type: 'turn';
  readonly view: T['view'];
  /** The seat's last accepted action. */
  readonly lastAction: T['action'] | null;
  /** What happened since then. */
  readonly events: readonly T['event'][];
  /** Null where there is no limit. */
  readonly timeLeftMs: number | null;
  /** Why the last answer was refused. The turn is then the same one again, without its events. */
  readonly error?: string;
}

/** What a bot that asked for observations finds in each turn besides. */
export interface Observed {
  /** Numbers from 0 to 1. */
  readonly observation: readonly number[];
  /** By choice, 1 where it can be made now. */
  readonly mask: readonly number[];
}

/** All but `score` are left out only where Karst itself breaks the game off. */
export interface EndMessage<T extends GameTypes = GameTypes> {
  readonly type: 'end';
  readonly score: number;
  readonly ending?: string;
  readonly view?: T['view'];
  readonly lastAction?: T['action'] | null;
  /** What has happened since the seat's last turn. */
  readonly events?: readonly T['event'][];
}

/** The default export of a bot module. The function for the turns may have an `end`, to hear how the game ended. */
export type Bot<T extends GameTypes = GameTypes> = (start: StartMessage<T>) => ((
  turn: TurnMessage<T>,
) => T['action'] | Promise<T['action']>) & {
  end?(message: EndMessage<T>): unknown;
};

// Declared as methods, whose parameters are bivariant, so that one list can hold all games.
interface PolicyMethods<T extends GameTypes> {
  decide(turn: TurnMessage<T>): T['action'];
  /** Takes in a turn that someone else answered, without the cost of deciding. */
  observe?(turn: TurnMessage<T>): void;
  /** Why the latest decision was taken, in a line for a person. */
  explain?(): string;
}

/**
 * A built-in bot in one game. It meets each of its seat's turns once, by a call or by `observe`, and learns
 * what was played from `lastAction`, which need not be what it answered.
 */
export type Policy<T extends GameTypes = GameTypes> = PolicyMethods<T>['decide'] &
  Omit<PolicyMethods<T>, 'decide'>;

export interface BuiltInBot<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly summary: string;
  start(message: StartMessage<T>): Policy<T>;
}
