import { manhattan, type Point } from '../../../../core/grid.ts';
import { COLS, DENSITY, ROWS } from '../../generate.ts';
import type { Place } from '../../schemas.ts';
import type { FindMemory } from '../../world/find-memory.ts';

/** What the tiles seen say of a cavern's size and entrance, given how the generator works. */
export interface GeneratedShape {
  readonly door: Point;
  readonly cols: number;
  /** The last row inside the border is at most this one. */
  readonly lastRow: number;
  /** By row: the chance, up to a factor, that it lies above the southern border. */
  readonly rowOdds: Float64Array;
}

/**
 * Undefined for a cavern that cannot be a generated one. In those, the ids give the number of columns away,
 * and an entrance in the south the number of rows.
 */
export function generatedShapeOf(memory: FindMemory): GeneratedShape | undefined {
  const [door, first, ...others] = memory.places.values();
  if (!door || !first || manhattan(door, first) !== 1) return undefined;
  const cols = (first.id - first.col) / first.row;
  const isInSide = door.col === 0 || door.col === cols - 1;
  const isInSouth = !isInSide && door.row > 0;
  const lastRow = isInSouth ? door.row - 1 : ROWS.max - 2;
  const inner = [first, ...others];
  const fits = ({ id, row, col }: Place): boolean =>
    row >= 1 && row <= lastRow && col >= 1 && col <= cols - 2 && id === row * cols + col;
  const isUsualSize =
    Number.isInteger(cols) && cols >= COLS.min && cols <= COLS.max && lastRow <= ROWS.max - 2;
  if (!isUsualSize || !inner.every(fits)) return undefined;

  const lowest = isInSouth ? lastRow : Math.max(ROWS.min - 2, ...inner.map(({ row }) => row));
  const rocksBelow = inner.filter(({ id, row }) => row === lowest && memory.isVisited(id)).length;
  const rowOdds = new Float64Array(lastRow + 2);
  for (let row = lastRow; row >= 0; row--) {
    // The more rows, the less likely was just this place for the Orb, and for an entrance in the side.
    const odds = 1 / (isInSide ? row * row : row);
    // Unbroken rock below the lowest tiles is either the border or a coincidence.
    const evidence = row === lowest ? 1 : (1 - DENSITY) ** rocksBelow;
    rowOdds[row] = rowOdds[row + 1]! + (row < lowest ? 0 : odds * evidence);
  }
  return { door, cols, lastRow, rowOdds };
}
