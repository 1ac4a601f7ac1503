import type { Point } from '../../../core/grid.ts';
import type { Sight } from '../../../core/presenter.ts';
import type { Cavern } from '../../../games/cavern/schemas.ts';
import { FindMemory } from '../../../games/cavern/world/find-memory.ts';
import { PathSearch } from '../../../games/cavern/world/graph.ts';
import { type Memory, remember } from '../../../games/cavern/world/memory.ts';
import { tileIndexOf } from './map-scene.ts';

interface PointedWay {
  readonly ids: readonly number[];
  /** In the scram. */
  readonly cost?: number;
  /** Whether the exit would be out of reach from its end. */
  readonly isUnsafe?: boolean;
}

/** The explorer's memory, and the few things more that the board shows. */
export class Journey {
  memory!: Memory;
  /** The time that the scram began with. */
  budget = 0;
  /** The gold that the latest action picked up. */
  picked = 0;
  private gold = 0;

  see({ view, action, events }: Sight<Cavern>): void {
    this.memory = remember(this.memory, view, action, events);
    if (view.phase === 'find') return;
    this.budget = Math.max(this.budget, view.stepsLeft);
    this.picked = view.gold - this.gold;
    this.gold = view.gold;
  }

  placeOf(id: number): Point {
    return this.memory instanceof FindMemory ? this.memory.places.get(id)! : this.memory.network.tile(id);
  }

  /** The best known way to a tile. It is empty if there is none. */
  routeTo({ row, col }: Point): PointedWay {
    const { memory } = this;
    if (memory instanceof FindMemory) {
      return { ids: memory.routeTo((id) => this.placeOf(id).row === row && this.placeOf(id).col === col) };
    }
    const { network, view, costOut } = memory;
    const tile = tileIndexOf(network).tiles.get(row, col);
    if (!tile) return { ids: [] };
    const node = network.nodeOf(tile.id);
    const search = PathSearch.from(network.graph, network.nodeOf(view.at));
    const cost = search.cost[node]!;
    if (cost === Infinity) return { ids: [] };
    return {
      ids: network.idsOf(search.pathTo(node)),
      cost,
      isUnsafe: cost + costOut[node]! > view.stepsLeft,
    };
  }
}
