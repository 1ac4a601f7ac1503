import type { FindView, Place } from '../schemas.ts';
import { FEW_EDGES } from './network.ts';

/** What a player has learnt of the find cavern. */
export class FindMemory {
  /** Every tile seen, by id. */
  readonly places = new Map<number, Place>();
  /** The neighbours of each tile that was stood on. */
  readonly exits = new Map<number, readonly Place[]>();
  view: FindView;
  steps = 0;
  /** Whether the player stands on this tile for the first time. */
  isOnNewTile = true;
  private readonly exitsOfHubs = new Map<number, ReadonlySet<number>>();

  constructor(first: FindView) {
    this.view = first;
    this.record(first);
  }

  /** Takes the view after a step. */
  see(view: FindView): void {
    this.steps++;
    this.view = view;
    this.record(view);
  }

  isVisited(id: number): boolean {
    return this.exits.has(id);
  }

  /** The fewest known steps to another tile, given by its id or by a test, as ids. Empty if there is no way. */
  routeTo(goal: number | ((id: number) => boolean)): number[] {
    const isGoal = typeof goal === 'number' ? (id: number): boolean => id === goal : goal;
    const start = this.view.at.id;
    const previous = new Map([[start, start]]);
    for (const from of previous.keys()) {
      const isBeside = typeof goal === 'number' && this.exitsOfHubs.get(from)?.has(goal);
      for (const { id } of isBeside ? [{ id: goal }] : (this.exits.get(from) ?? [])) {
        if (previous.has(id)) continue;
        previous.set(id, from);
        if (!isGoal(id)) continue;
        const route = [];
        for (let at = id; at !== start; at = previous.get(at)!) route.push(at);
        return route.reverse();
      }
    }
    return [];
  }

  private record({ at, neighbors }: FindView): void {
    this.isOnNewTile = !this.isVisited(at.id);
    if (!this.isOnNewTile) return;
    this.exits.set(at.id, neighbors);
    if (neighbors.length > FEW_EDGES) this.exitsOfHubs.set(at.id, new Set(neighbors.map(({ id }) => id)));
    for (const place of [at, ...neighbors]) this.places.set(place.id, place);
  }
}
