import type { Gait, Terrain } from '../content/kinds.ts';
import { Flood } from './flood.ts';
import type { Grid } from './grid.ts';
import { canCross } from './world.ts';

interface Trail {
  readonly flood: Flood;
  origin?: number;
  terrain?: readonly Terrain[];
}

/** A level's searches. All monsters of one gait share the one that leads to the hero. */
export class Paths {
  /** For any other search, good until the next one begins. */
  readonly scratch: Flood;
  private readonly trails: Partial<Record<Gait, Trail>> = {};

  constructor(readonly grid: Grid) {
    this.scratch = new Flood(grid);
  }

  from(origin: number, terrain: readonly Terrain[], gait: Gait): Flood {
    this.trails[gait] ??= { flood: new Flood(this.grid) };
    const trail = this.trails[gait];
    if (trail.origin !== origin || trail.terrain !== terrain) {
      trail.origin = origin;
      trail.terrain = terrain;
      trail.flood.from(origin, (cell) => canCross(terrain[cell]!, gait));
    }
    return trail.flood;
  }
}
