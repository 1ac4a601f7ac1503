import { type Grid, OFF_BOARD } from './grid.ts';

/** For each quarter of the view: the step away from the eye and the step across, in rows and columns. */
const QUARTERS = [
  [-1, 0, 0, 1],
  [1, 0, 0, 1],
  [0, 1, 1, 0],
  [0, -1, 1, 0],
] as const;

export function isWithin(rows: number, cols: number, radius: number): boolean {
  return rows * rows + cols * cols <= radius * (radius + 1);
}

/**
 * The cells in sight, by symmetric shadowcasting: a clear cell is seen only if its centre is in the light, so
 * two such cells see each other or neither does. An opaque one is seen if any light reaches it.
 */
export function fieldOfView(
  grid: Grid,
  eye: number,
  radius: number,
  isOpaque: (cell: number) => boolean,
): Set<number> {
  const seen = new Set([eye]);
  const { row, col } = grid.point(eye);
  for (const [awayRow, awayCol, acrossRow, acrossCol] of QUARTERS) {
    // The light lies between the slopes low / lowRun and high / highRun, kept as integers to be exact.
    const scan = (depth: number, firstLow: number, firstRun: number, high: number, highRun: number): void => {
      if (depth > radius) return;
      let low = firstLow;
      let lowRun = firstRun;
      let wasOpaque: boolean | undefined;
      const first = Math.floor((2 * depth * low + lowRun) / (2 * lowRun));
      const last = Math.ceil((2 * depth * high - highRun) / (2 * highRun));
      for (let across = first; across <= last; across++) {
        const cell = grid.at(
          row + awayRow * depth + acrossRow * across,
          col + awayCol * depth + acrossCol * across,
        );
        const opaque = cell === OFF_BOARD || isOpaque(cell);
        const isLit = opaque || (across * lowRun >= depth * low && across * highRun <= depth * high);
        if (isLit && isWithin(depth, across, radius) && cell !== OFF_BOARD) seen.add(cell);
        if (wasOpaque === true && !opaque) {
          low = 2 * across - 1;
          lowRun = 2 * depth;
        }
        if (wasOpaque === false && opaque) scan(depth + 1, low, lowRun, 2 * across - 1, 2 * depth);
        wasOpaque = opaque;
      }
      if (wasOpaque === false) scan(depth + 1, low, lowRun, high, highRun);
    };
    scan(1, -1, 1, 1, 1);
  }
  return seen;
}
