import type { FindMemory } from '../find-memory.ts';
import type { Place } from '../schemas.ts';
import type { Finder } from './policy.ts';

export function byDistanceThenId(a: Place, b: Place): number {
  return a.distance - b.distance || a.id - b.id;
}

/** Tries the neighbour nearest the Orb first, and steps back the way it came. */
export class DepthFirst implements Finder {
  private readonly cameFrom = new Map<number, number | undefined>();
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
      const [fresh] = neighbors.filter(({ id }) => !memory.isVisited(id)).sort(byDistanceThenId);
      const next = fresh ?? neighbors.find(({ id }) => id === this.cameFrom.get(at.id));
      if (next) return next.id;
      this.detour = memory.routeTo((id) => !memory.isVisited(id)).reverse();
      this.isShutIn = this.detour.length === 0;
    }
    return this.detour.at(-1) ?? neighbors[0]!.id;
  }
}
