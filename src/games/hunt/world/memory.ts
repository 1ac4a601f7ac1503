import type { Sight } from '../../../core/presenter.ts';
import type { Hazard, Hunt } from '../schemas.ts';

/** What a player has seen of the cave. Rooms go by number. */
export interface Memory {
  readonly view: Hunt['view'];
  /** The rooms stood in, with their exits and what was last sensed there. A smell goes once the guard moves. */
  readonly visited: ReadonlyMap<number, Pick<Hunt['view'], 'exits' | 'senses'>>;
  /** Where colonies that carried the player have settled. */
  readonly roosts: ReadonlySet<number>;
  /** The latest action, and what came of it. */
  readonly action: Hunt['action'] | null;
  readonly events: readonly Hunt['event'][];
  readonly turns: number;
}

export function remember(before: Memory | undefined, { view, action, events }: Sight<Hunt>): Memory {
  const visited = new Map(before?.visited);
  const roosts = new Set(before?.roosts);
  if (events.some(({ type }) => type === 'rumble')) {
    const isLasting = (hazard: Hazard): boolean => hazard !== 'guard';
    for (const [room, { exits, senses }] of visited)
      visited.set(room, { exits, senses: senses.filter(isLasting) });
  }
  if (action && events.some(({ type }) => type === 'bats')) {
    roosts.delete(action.room);
    roosts.add(view.room);
  }
  visited.set(view.room, { exits: view.exits, senses: view.senses });
  return { view, visited, roosts, action, events, turns: (before?.turns ?? 0) + (action ? 1 : 0) };
}
