import { gridDistances } from '../../../core/grid.ts';
import { type Grid, OFF_BOARD } from '../world/grid.ts';

/** The eight cells around one, in order round it, beginning with a side. */
const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
] as const;

/** A board being drawn, in the characters of a map file. */
export class Sketch {
  readonly glyphs: string[];

  /** `hazards` are the glyphs of the items that nobody would walk on. */
  constructor(
    readonly grid: Grid,
    fill: string,
    readonly hazards = '',
  ) {
    this.glyphs = new Array<string>(grid.size).fill(fill);
  }

  /** Whether a careful hero would walk there. */
  isOpen(cell: number): boolean {
    const glyph = this.glyphs[cell]!;
    return (
      glyph === '.' || (cell !== OFF_BOARD && glyph !== '#' && glyph !== ':' && !this.hazards.includes(glyph))
    );
  }

  floor(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.grid.size; cell++) if (this.glyphs[cell] === '.') cells.push(cell);
    return cells;
  }

  /** Fills a rectangle, both corners included. */
  fill(glyph: string, rowA: number, colA: number, rowB: number, colB: number): void {
    for (let row = Math.min(rowA, rowB); row <= Math.max(rowA, rowB); row++) {
      this.glyphs.fill(
        glyph,
        this.grid.at(row, Math.min(colA, colB)),
        this.grid.at(row, Math.max(colA, colB)) + 1,
      );
    }
  }

  /** Puts an obstacle on a floor cell, unless its open neighbours would lose touch with each other. */
  obstruct(cell: number, glyph: string): boolean {
    if (this.glyphs[cell] !== '.') return false;
    const { row, col } = this.grid.point(cell);
    const open = RING.map(([down, right]) => this.isOpen(this.grid.at(row + down, col + right)));
    const groups = [0, 2, 4, 6].filter((side) => open[side] && !(open[side + 1] && open[(side + 2) % 8]));
    if (groups.length > 1) return false;
    this.glyphs[cell] = glyph;
    return true;
  }

  stepsFrom(cell: number): Int32Array {
    return gridDistances(this.grid.height, this.grid.width, [cell], (next) => this.isOpen(next));
  }

  rows(): string[] {
    return this.grid.rows(this.glyphs);
  }
}
