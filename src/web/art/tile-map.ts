import type { Point } from '../../core/grid.ts';

const ROW_STRIDE = 2 ** 20;

/** Values by row and column, for tiles that may lie anywhere. */
export class TileMap<Value> {
  private readonly values = new Map<number, Value>();

  static of<Tile extends Point>(tiles: Iterable<Tile>): TileMap<Tile> {
    const map = new TileMap<Tile>();
    for (const tile of tiles) map.set(tile.row, tile.col, tile);
    return map;
  }

  get(row: number, col: number): Value | undefined {
    return this.values.get(row * ROW_STRIDE + col);
  }

  set(row: number, col: number, value: Value): void {
    this.values.set(row * ROW_STRIDE + col, value);
  }
}
