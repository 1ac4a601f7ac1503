import type { TurnMessage } from '../../../../core/bot.ts';
import { DIRECTION_NAMES } from '../../../../core/grid.ts';
import { capitalized } from '../../../../core/text.ts';
import type { Action, Rogue, View } from '../../schemas.ts';
import { victimsOf } from '../../world/melee.ts';
import { creatureAt, type World } from '../../world/world.ts';

export const WAIT: Action = { type: 'wait' };

export interface Decision {
  /** As the bot knew it before the action. */
  readonly world: World;
  readonly action: Action;
  readonly why: string;
  /** Whether it means to fight the monsters of `world`, or get away from them. */
  readonly isFight?: boolean;
}

export interface Strategy {
  observe?(turn: TurnMessage<Rogue>): void;
  choose(view: View): Decision;
}

export function stepTo({ grid, hero }: World, cell: number): Action {
  return { type: 'move', dir: grid.heading(hero.cell, cell) };
}

export function explanation({ world, action, why }: Decision): string {
  return `${capitalized(describeAction(world, action))}: ${why}.`;
}

export function describeAction(world: World, action: Action): string {
  switch (action.type) {
    case 'wait':
      return 'wait';
    case 'descend':
      return 'take the stairs';
    case 'move': {
      const [victim] = victimsOf(world, action.dir);
      const way = DIRECTION_NAMES[action.dir];
      return victim ? `attack ${way}, at the ${victim.kind.name}` : `go ${way}`;
    }
    case 'use': {
      const { name, use } = world.rules.items.get(action.item.toLowerCase())!;
      const target = action.target && creatureAt(world, world.grid.cell(action.target))?.kind;
      return `${use?.verb ?? 'wield'} the ${name}${target ? ` at the ${target.name}` : ''}`;
    }
  }
}
