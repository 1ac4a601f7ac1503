import { DIRECTIONS, gridDistances, OFFSETS, type Point, UNREACHED } from '../../../../core/grid.ts';
import type { Race } from '../../schemas.ts';
import { cellsOf, type MazeOdds, OPEN_SHARE } from './maze-odds.ts';

/** Rows and columns of wall around the board, so that a jump needs no check of bounds. */
const RIM = 2;

/** What is likely to lie under the fog on one turn. Cells are counted over the board with its rim. */
export class Fog {
  /** By direction, from one cell to the next. */
  readonly steps: readonly number[];
  readonly treasure: number;
  /** By cell, the chance that it is no wall. */
  readonly open: Float64Array;
  /** As a player sees it who knows nothing of how mazes are made: 0 a wall, 1 open, and 1/2 fog. */
  readonly hopeful: Float64Array;
  /** The cells that may be open, nearest the treasure first. */
  readonly cells: readonly number[];
  /** By cell, the set of directions in which the next cell may or may not be a wall. */
  readonly doubts: Uint8Array;
  /** For the cells of junctions, the chance of each set of open directions. */
  readonly exits: (Float64Array | undefined)[];
  private readonly stride: number;

  constructor(
    { board, treasure }: Race['view'],
    readonly options: Race['options'],
    mazeOdds: MazeOdds,
    /** A cell to take for a wall. */
    closed?: Point,
  ) {
    const { height, width } = options;
    this.stride = width + 2 * RIM;
    this.steps = DIRECTIONS.map((dir) => OFFSETS[dir].row * this.stride + OFFSETS[dir].col);
    this.treasure = this.cellOf(treasure);
    const size = (height + 2 * RIM) * this.stride;
    this.open = new Float64Array(size);
    this.hopeful = new Float64Array(size);
    this.exits = new Array<undefined>(size).fill(undefined);
    this.doubts = new Uint8Array(size);

    const seen = cellsOf(board);
    const guess = mazeOdds.guess(seen);
    const pointOf = (index: number): Point => ({ row: Math.floor(index / width), col: index % width });
    const cells = seen.map((_, index) => this.cellOf(pointOf(index)));
    cells.forEach((cell, index) => {
      this.open[cell] = guess?.open[index] ?? seen[index] ?? OPEN_SHARE;
      this.hopeful[cell] = seen[index] ?? 1 / 2;
    });
    if (closed) this.open[this.cellOf(closed)] = 0;
    const mayBeOpen = (cell: number): boolean => this.open[cell]! > 0;
    cells.forEach((cell, index) => {
      this.exits[cell] = guess?.exits.get(index);
      this.steps.forEach((step, dir) => {
        if (mayBeOpen(cell + step) && this.open[cell + step]! < 1) this.doubts[cell]! |= 1 << dir;
      });
    });
    const distances = gridDistances(height + 2 * RIM, this.stride, [this.treasure], mayBeOpen);
    const rank = (cell: number): number => (distances[cell] === UNREACHED ? size : distances[cell]!);
    this.cells = cells.filter(mayBeOpen).sort((a, b) => rank(a) - rank(b));
  }

  cellOf({ row, col }: Point): number {
    return (row + RIM) * this.stride + col + RIM;
  }

  pointOf(cell: number): Point {
    return { row: Math.floor(cell / this.stride) - RIM, col: (cell % this.stride) - RIM };
  }
}

/** The chance that the way `bit` of a junction is open, given the sets of ways that are known to be walls and open. */
export function chanceGiven(exits: Float64Array, bit: number, walls: number, ways: number): number {
  let [open, all] = [0, 0];
  for (let set = 0; set < exits.length; set++) {
    if (set & walls || ~set & ways) continue;
    all += exits[set]!;
    if (set & bit) open += exits[set]!;
  }
  return all > 0 ? open / all : 0;
}
