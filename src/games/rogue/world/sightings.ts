import { manhattan, type Point } from '../../../core/grid.ts';
import type { MonsterView, RogueEvent, View } from '../schemas.ts';

/** Turns for which a monster that is awake is taken to be where it was last seen. */
const MEMORY_TURNS = 3;

export function isInSight({ visible, board }: View, { row, col }: Point): boolean {
  return visible?.includes(row * board[0]!.length + col) ?? true;
}

/** Whether the view shows terrain that `before` did not. */
export function hasNewTerrain({ terrain }: View, before: readonly string[]): boolean {
  return terrain.some((text, row) => text !== before[row]);
}

export function nearestFirst<Thing extends Point>({ hero }: View, things: readonly Thing[]): Thing[] {
  return things.toSorted((a, b) => manhattan(a, hero) - manhattan(b, hero));
}

/** Monsters as a player last saw them. Sleepers are kept in mind until their place is seen again. */
export class Sightings {
  private readonly latest = new Map<number, { monster: MonsterView; turn: number }>();

  see(view: View, events: readonly RogueEvent[]): void {
    for (const event of events) {
      if (event.type === 'arrive') this.latest.clear();
      if (event.type === 'die') this.latest.delete(event.who.id);
    }
    for (const [id, { monster, turn }] of this.latest) {
      const isStale = monster.state !== 'asleep' && view.turn - turn > MEMORY_TURNS;
      if (isStale || isInSight(view, monster)) this.latest.delete(id);
      else this.latest.set(id, { monster: { ...monster, aim: [] }, turn });
    }
    for (const monster of view.monsters) this.latest.set(monster.id, { monster, turn: view.turn });
  }

  all(): MonsterView[] {
    return [...this.latest.values()].map(({ monster }) => monster);
  }

  sleepers(): MonsterView[] {
    return this.all().filter(({ state }) => state === 'asleep');
  }
}
