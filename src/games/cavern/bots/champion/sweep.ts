import type { Place } from '../../schemas.ts';
import type { FindMemory } from '../../world/find-memory.ts';
import { byDistanceThenId } from '../depth-first.ts';

/**
 * A depth-first search that begins where the player stands, and is walked only in thought over known tiles.
 * Going straight to each new tile takes no more steps than the search would: under two for each tile.
 */
export class Sweep {
  private readonly entered = new Set<number>();
  /** For each tile on the way, the neighbours still to try, the next one last. */
  private readonly untried: Place[][];

  constructor(private readonly memory: FindMemory) {
    this.untried = [[memory.view.at]];
  }

  /** The next tile to explore. */
  goal(): number | undefined {
    const { memory, entered, untried } = this;
    while (untried.length > 0) {
      const place = untried.at(-1)!.at(-1);
      if (place && !memory.isVisited(place.id)) return place.id;
      if (!place) {
        untried.pop();
      } else if (entered.has(place.id)) {
        untried.at(-1)!.pop();
      } else {
        entered.add(place.id);
        untried.push(memory.exits.get(place.id)!.toSorted(byDistanceThenId).reverse());
      }
    }
    return undefined;
  }
}
