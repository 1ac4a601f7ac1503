import type { Place } from '../schemas.ts';
import type { FindMemory } from '../world/find-memory.ts';
import type { Finder } from './policy.ts';

export function byDistanceThenId(a: Place, b: Place): number {
  return a.distance - b.distance || a.id - b.id;
}

/** Tries the neighbour nearest the Orb first, and steps back the way it came. */
export class DepthFirst implements Finder {
  private readonly cameFrom = new Map<number, number | undefined>();
  /** By tile, the next one last. Sorted once, since a hub is come back to from each of its neighbours. */
  private readonly untried = new Map<number, Place[]>();
  private latest: number | undefined;
  /** Last step first. Needed only where an edge is one-way, or someone else has been moving. */
  private detour: number[] = [];
  private isShutIn = false;

  constructor(private readonly memory: FindMemory) {}

  observe(): void {
    const { id } = this.memory.view.at;
    if (!this.cameFrom.has(id)) this.cameFrom.set(id, this.latest);
    if (this.detour.pop() !== id) this.detour = [];
    this.latest = id;
  }

  step(): number {
    const { memory } = this;
    const { at, neighbors } = memory.view;
    if (this.detour.length === 0 && !this.isShutIn) {
      const next = this.freshNeighbor() ?? neighbors.find(({ id }) => id === this.cameFrom.get(at.id));
      if (next) return next.id;
      this.detour = memory.routeTo((id) => !memory.isVisited(id)).reverse();
      this.isShutIn = this.detour.length === 0;
    }
    return this.detour.at(-1) ?? neighbors[0]!.id;
  }

  private freshNeighbor(): Place | undefined {
    const { at, neighbors } = this.memory.view;
    const untried = this.untried.get(at.id) ?? neighbors.toSorted(byDistanceThenId).reverse();
    this.untried.set(at.id, untried);
    while (untried.length > 0 && this.memory.isVisited(untried.at(-1)!.id)) untried.pop();
    return untried.at(-1);
  }
}
