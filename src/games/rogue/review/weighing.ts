import type { TurnMessage } from '../../../core/bot.ts';
import type { Action, Rogue } from '../schemas.ts';
import type { World } from '../world/world.ts';

/** What an action comes to, when the fight that it is part of is played out. */
export interface Prospect {
  readonly action: Action;
  /** The final score to expect. */
  readonly value: number;
  /** The chance of living through the fight. */
  readonly survival: number;
  /** In HP, with items at their worth, where the hero lives. */
  readonly cost: number;
}

/** The action that was played, against the best one found. */
export interface Weighing {
  /** As the hero knew it. */
  readonly world: World;
  readonly played: Prospect;
  readonly best: Prospect;
  readonly noise: number;
  /** The score that a turn without progress costs. */
  readonly turnCost: number;
}

/** Meets each turn in order, with the action that was played on it. */
export type Weigher = (turn: TurnMessage<Rogue>, action: Action) => Weighing;

export function isSameAction(a: Action, b: Action): boolean {
  const keyOf = (action: Action): string =>
    action.type === 'use'
      ? [action.item.toLowerCase(), action.target?.row, action.target?.col].join()
      : action.type + (action.type === 'move' ? action.dir : '');
  return keyOf(a) === keyOf(b);
}
