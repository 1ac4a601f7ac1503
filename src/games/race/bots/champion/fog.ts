import {
  DIRECTIONS,
  type Direction,
  gridDistances,
  manhattan,
  OFFSETS,
  type Point,
  stepFrom,
  UNREACHED,
} from '../../../../core/grid.ts';
import type { Race } from '../../schemas.ts';
import type { MazeOdds } from './maze-odds.ts';

/** The sets of the four directions, as bits. */
export const WALL_SETS = 16;
/** How many directions each set has. */
const SIZES = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/** Rows and columns of wall around the board, so that a jump needs no check of bounds. */
const RIM = 2;
/** In a maze from a file, nothing better is known of a cell. */
const OPEN_SHARE = 0.6;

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
  /**
   * By cell, the ends of a passage between junctions. A plan that enters one treats the end behind it as a
   * wall, or it would step in and out again to forget the walls of the junction.
   */
  readonly ends: Uint8Array;
  /** By cell, then set of walls found from it, then direction: the chance that the next cell is open. */
  readonly chances: Float32Array;
  /** For the cells of junctions, the chance of each set of open directions. */
  readonly exits: (Float64Array | undefined)[];
  private readonly stride: number;

  constructor(
    { board, treasure, you }: Race['view'],
    readonly options: Race['options'],
    mazeOdds: MazeOdds,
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
    this.ends = new Uint8Array(size);
    this.chances = new Float32Array(size * WALL_SETS * 4);

    const seen = Array.from(board.join(''), (symbol) =>
      symbol === '?' ? undefined : Number(symbol !== '#'),
    );
    const guess = mazeOdds.guess(seen);
    const pointOf = (index: number): Point => ({ row: Math.floor(index / width), col: index % width });
    const cells = seen.map((_, index) => this.cellOf(pointOf(index)));
    cells.forEach((cell, index) => {
      this.open[cell] = guess?.open[index] ?? seen[index] ?? OPEN_SHARE;
      this.hopeful[cell] = seen[index] ?? 1 / 2;
    });
    const mayBeOpen = (cell: number): boolean => this.open[cell]! > 0;
    cells.forEach((cell, index) => {
      this.exits[cell] = guess?.exits.get(index);
      if (!mayBeOpen(cell)) return;
      if (guess && !this.exits[cell]) this.ends[cell] = this.waysFrom(cell, (chance) => chance === 1);
      this.weighNeighbours(cell, waysTowards(you, pointOf(index)));
    });
    const distances = gridDistances(height + 2 * RIM, this.stride, [this.treasure], mayBeOpen);
    const rank = (cell: number): number => (distances[cell] === UNREACHED ? size : distances[cell]!);
    this.cells = cells.filter(mayBeOpen).sort((a, b) => rank(a) - rank(b));
  }

  cellOf({ row, col }: Point): number {
    return (row + RIM) * this.stride + col + RIM;
  }

  /** Makes a wall of an open cell. */
  close(cell: number): void {
    this.open[cell] = 0;
    this.steps.forEach((step, dir) => {
      for (let walls = 0; walls < WALL_SETS; walls++)
        this.chances[4 * ((cell - step) * WALL_SETS + walls) + dir] = 0;
    });
  }

  private waysFrom(cell: number, fits: (chance: number) => boolean): number {
    return this.steps.reduce((set, step, dir) => (fits(this.open[cell + step]!) ? set | (1 << dir) : set), 0);
  }

  /**
   * At a junction, each wall found makes the other ways likelier, and the way in makes them less so. That is
   * taken to be one of `waysIn`, unless a wall there shows that the player jumped in.
   */
  private weighNeighbours(cell: number, waysIn: number): void {
    const exits = this.exits[cell];
    const doubt = this.waysFrom(cell, (chance) => chance > 0 && chance < 1);
    const isWayInKnown = (waysIn & this.waysFrom(cell, (chance) => chance === 1)) !== 0;
    const all = doubt | this.ends[cell]!;
    this.doubts[cell] = doubt;
    for (let walls = all; ; walls = (walls - 1) & all) {
      const someOpen = walls & waysIn || isWayInKnown ? 0 : waysIn & doubt;
      for (let dir = 0; dir < 4; dir++) {
        const bit = 1 << dir;
        const chance =
          exits && doubt & bit
            ? chanceGiven(exits, bit, walls, someOpen & ~bit)
            : this.open[cell + this.steps[dir]!]!;
        this.chances[4 * (cell * WALL_SETS + walls) + dir] = walls & bit ? 0 : chance;
      }
      if (walls === 0) break;
    }
  }
}

function waysTowards(target: Point, from: Point): number {
  const isNearer = (dir: Direction): boolean =>
    manhattan(stepFrom(from, dir), target) < manhattan(from, target);
  return DIRECTIONS.reduce((set, dir, index) => (isNearer(dir) ? set | (1 << index) : set), 0);
}

/** The chance that the way `bit` is open, given `walls`, and that one came in by one of `waysIn`, if any. */
export function chanceGiven(exits: Float64Array, bit: number, walls: number, waysIn: number): number {
  let [open, all] = [0, 0];
  for (let set = 0; set < WALL_SETS; set++) {
    if (set & walls) continue;
    const weight = waysIn === 0 ? exits[set]! : exits[set]! * SIZES[set & waysIn]!;
    all += weight;
    if (set & bit) open += weight;
  }
  return open / all;
}
