import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game, GameTypes, Outcome } from '../../core/game.ts';
import type { KeyHelp, Screen, Sight } from '../../core/presenter.ts';
import type { Fate } from '../../referee/fate.ts';

interface SharedProps<T extends GameTypes> {
  readonly game: Game<T>;
  /** As the players are told them: `match.state.options`. */
  readonly options: T['options'];
  /** The players' names, by seat. */
  readonly names: readonly string[];
  /** Null until the moment shown is the end. */
  readonly outcome: Outcome | null;
  /** In a replay a board may add the names by which bots know its parts. */
  readonly isReplay?: boolean;
  /** Shown below the controls: a notice, or the ending. */
  readonly children?: ComponentChildren;
}

export interface SeatBoardProps<T extends GameTypes = GameTypes> extends SharedProps<T> {
  readonly seat: number;
  /** All that the seat has seen, oldest first. The list may grow in place or be replaced by a longer one. */
  readonly sights: readonly Sight<T>[];
  /** How many of the sights have happened, at least 1. All of them if absent. */
  readonly count?: number;
  /** Without it the board only shows. It is called only while the latest sight `isMyTurn`. */
  onAction?(action: T['action']): void;
  /** An action to point out. */
  readonly hint?: T['action'];
  /** What the person had drafted for this turn, as their screen gave it, and the way to keep a new draft. */
  readonly unsent?: unknown;
  onUnsent?(unsent: unknown): void;
  /** Whether the other seat answers at once, so that keys pressed meanwhile are meant for the next turn. */
  readonly hasBotRival?: boolean;
  /** Given only once the game is over. */
  readonly truth?: T['truth'];
}

export interface TruthBoardProps<T extends GameTypes = GameTypes> extends SharedProps<T> {
  readonly truth: T['truth'];
  /** What led to it, to be animated. */
  readonly step?: Pick<Sight<T>, 'action' | 'events'>;
  /** Every moment of another game in the same world, to lay over this one. */
  readonly overlay?: readonly T['truth'][];
}

/** A game's look in the browser. A board fills its parent, which must be a flex column with a height. */
export interface Board<T extends GameTypes = GameTypes> {
  Seat(props: SeatBoardProps<T>): VNode;
  Truth(props: TruthBoardProps<T>): VNode;
  /** For the help page. */
  keys(game: Game<T>, options: T['options']): readonly KeyHelp[];
  /** A word or two on how the game ended. */
  headline?(outcome: Outcome, names: readonly string[]): string;
  /** Whether `Truth` draws an overlay. */
  readonly overlays?: boolean;
  /** Whether `Seat` shows the `truth` when the game is over. */
  readonly revealsAtEnd?: boolean;
  /** How long a bot waits, where a move takes long to show. */
  readonly botPauseMs?: number;
  /** The sound of an action. */
  cueOf?(sight: Sight<T>, before: Sight<T>): Cue;
}

export type Cue = Fate | 'step' | 'bump' | 'rush' | 'hit' | 'hurt' | 'warning' | 'gold' | 'magic' | 'turn';

/** Something that has seen the sights so far. Going forward feeds it; going back makes a new one. */
export function useMemory<T extends GameTypes, Memory extends { see(sight: Sight<T>): void }>(
  { sights, count = sights.length }: Pick<SeatBoardProps<T>, 'sights' | 'count'>,
  create: () => Memory,
): Memory {
  const kept = useRef<{ memory: Memory; seen: number; last?: Sight<T> }>(null);
  if (!kept.current || kept.current.seen > count || kept.current.last !== sights[kept.current.seen - 1]) {
    kept.current = { memory: create(), seen: 0 };
  }
  const state = kept.current;
  while (state.seen < count) state.memory.see(sights[state.seen++]!);
  state.last = sights[count - 1];
  return state.memory;
}

/** The game's own screen, to take the keys. A board that only shows does not keep it up to date. */
export function useScreen<T extends GameTypes>(props: SeatBoardProps<T>): Screen<T> {
  const { game, options, seat, onAction } = props;
  return useMemory(onAction ? props : { ...props, count: 1 }, () => game.presenter.screen(options, seat));
}

/** The latest sight, and the way to act on it if that is allowed now. */
export function presentOf<T extends GameTypes>(props: SeatBoardProps<T>) {
  const { sights, count = sights.length, onAction } = props;
  const sight = sights[count - 1]!;
  return { sight, count, act: sight.isMyTurn ? onAction : undefined };
}

/** The line of help that the game's screen has for the number pad, which works alike on its board. */
export function padHelpOf<T extends GameTypes>(game: Game<T>, options: T['options']): KeyHelp[] {
  return game.presenter.screen(options, 0).keys.filter(({ keys }) => keys === 'number pad');
}
