import { copyWith } from '../../../core/copy.ts';
import type { ItemKind, Terrain } from '../content/kinds.ts';
import { UNSEEN } from './glyphs.ts';
import type { Grid } from './grid.ts';
import type { World } from './world.ts';

/** Terrain and items as the hero last saw them. */
export class Memory {
  /** Replaced on each change, so that views can share it. */
  rows: string[];
  items: ReadonlyMap<number, ItemKind> = new Map();
  /** How many cells of ground he has seen. */
  explored = 0;
  private readonly glyphs: string[];
  private learnt: readonly unknown[] = [];

  constructor(private readonly grid: Grid) {
    this.glyphs = new Array<string>(grid.size).fill(UNSEEN);
    this.rows = new Array<string>(grid.height).fill(UNSEEN.repeat(grid.width));
  }

  /** Of someone who has been shown this much. */
  static of(grid: Grid, rows: readonly string[], items: Memory['items']): Memory {
    return copyWith(new Memory(grid), { rows: [...rows], glyphs: [...rows.join('')], items });
  }

  copy(): Memory {
    return copyWith(this, { glyphs: [...this.glyphs] });
  }

  learn({ terrain, items }: World, visible: ReadonlySet<number> | null): void {
    const [oldTerrain, oldVisible, oldItems] = this.learnt;
    this.learnt = [terrain, visible, items];
    if (terrain !== oldTerrain || visible !== oldVisible)
      this.learnTerrain(terrain, visible ?? terrain.keys());
    if (!visible) this.items = items;
    else if (items !== oldItems || visible !== oldVisible) {
      const known = new Map<number, ItemKind>();
      for (const [cell, item] of this.items) if (!visible.has(cell)) known.set(cell, item);
      for (const [cell, item] of items) if (visible.has(cell)) known.set(cell, item);
      this.items = known;
    }
  }

  private learnTerrain(terrain: readonly Terrain[], cells: Iterable<number>): void {
    const { grid } = this;
    const changedRows = new Set<number>();
    for (const cell of cells) {
      const ground = terrain[cell]!;
      if (this.glyphs[cell] === ground.glyph) continue;
      if (this.glyphs[cell] === UNSEEN && ground.footing === 'ground') this.explored++;
      this.glyphs[cell] = ground.glyph;
      changedRows.add(grid.row(cell));
    }
    if (changedRows.size === 0) return;
    this.rows = this.rows.map((text, row) => {
      if (!changedRows.has(row)) return text;
      return this.glyphs.slice(row * grid.width, (row + 1) * grid.width).join('');
    });
  }
}
