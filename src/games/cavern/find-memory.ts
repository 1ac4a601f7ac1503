import type { FindView, Place } from './schemas.ts';

/** What a player has learnt of the find cavern. */
export class FindMemory {
  /** Every tile seen, by id. */
  readonly places = new Map<number, Place>();
  /** The neighbours of each tile that was stood on. */
  readonly exits = new Map<number, readonly Place[]>();
  view: FindView;
  steps = 0;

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

  /** The fewest known steps to another tile that `isGoal` accepts, as ids. Empty if there is no way. */
  routeTo(isGoal: (id: number) => boolean): number[] {
    const start = this.view.at.id;
    const previous = new Map([[start, start]]);
    for (const from of previous.keys()) {
      for (const { id } of this.exits.get(from) ?? []) {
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
    if (this.isVisited(at.id)) return;
    this.exits.set(at.id, neighbors);
    for (const place of [at, ...neighbors]) this.places.set(place.id, place);
  }
}
