import { DIRECTIONS, type Point, stepFrom } from '../../../../core/grid.ts';
import type { Place } from '../../schemas.ts';
import type { FindMemory } from '../../world/find-memory.ts';
import { type GeneratedShape, generatedShapeOf } from './generated-shape.ts';

export const UNSEEN = 0;
export const ROCK = 1;
/** Seen to be open, but not yet stood on. */
export const FRONTIER = 2;
const VISITED = 3;

const MAX_AREA = 10_000;
/** An entrance lies just outside the box, and has neighbours of its own. */
const MARGIN = 2;

interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** What is known of the find cavern, on a grid that is all rock outside the box where tiles may lie. */
export class Chart {
  readonly width: number;
  readonly cells: Uint8Array;
  /** The cells where the Orb may lie. */
  readonly orbCells: readonly number[];
  /** From a cell to its four neighbours. */
  readonly sides: Int32Array;

  private constructor(
    memory: FindMemory,
    orbPlaces: readonly Point[],
    private readonly box: Box,
    readonly shape?: GeneratedShape,
  ) {
    this.width = box.right - box.left + 1 + 2 * MARGIN;
    this.sides = Int32Array.of(-this.width, 1, this.width, -1);
    this.cells = new Uint8Array(this.width * (box.bottom - box.top + 1 + 2 * MARGIN)).fill(ROCK);
    this.fillBox(this.cells, UNSEEN, box.bottom);
    const places = [...memory.places.values()];
    for (const place of places.filter(({ id }) => memory.isVisited(id))) {
      for (const direction of DIRECTIONS) this.cells[this.cellOf(stepFrom(place, direction))] = ROCK;
    }
    for (const place of places)
      this.cells[this.cellOf(place)] = memory.isVisited(place.id) ? VISITED : FRONTIER;
    this.orbCells = orbPlaces
      .filter(({ row, col }) => row >= box.top && row <= box.bottom && col >= box.left && col <= box.right)
      .map((place) => this.cellOf(place))
      .filter((cell) => this.cells[cell] !== ROCK);
  }

  /** Undefined for a cavern too large to chart. */
  static of(memory: FindMemory, orbPlaces: readonly Point[]): Chart | undefined {
    const shape = generatedShapeOf(memory);
    if (shape) {
      const inner = { top: 1, left: 1, bottom: shape.lastRow, right: shape.cols - 2 };
      const chart = new Chart(memory, orbPlaces, inner, shape);
      if (chart.orbCells.length > 0) return chart;
    }
    const box = boxAround([...memory.places.values(), ...orbPlaces]);
    const area = (box.bottom - box.top + 1) * (box.right - box.left + 1);
    return area <= MAX_AREA ? new Chart(memory, orbPlaces, box) : undefined;
  }

  cellOf({ row, col }: Point): number {
    return (row - this.box.top + MARGIN) * this.width + col - this.box.left + MARGIN;
  }

  pointOf(cell: number): Point {
    const { width, box } = this;
    return { row: Math.floor(cell / width) + box.top - MARGIN, col: (cell % width) + box.left - MARGIN };
  }

  /** The chance, up to a factor, that the cavern reaches as far south as this cell. */
  oddsAt(cell: number): number {
    return this.shape?.rowOdds[this.pointOf(cell).row] ?? 1;
  }

  isAtEdge({ row, col }: Point): boolean {
    const { top, left, bottom, right } = this.box;
    return row === top || row === bottom || col === left || col === right;
  }

  /** Sets the cells of the box, down to `lastRow`, in a grid of this chart's size. */
  fillBox(grid: Uint8Array, value: number, lastRow: number): void {
    const { top, left, right } = this.box;
    for (let row = top; row <= lastRow; row++) {
      grid.fill(value, this.cellOf({ row, col: left }), this.cellOf({ row, col: right + 1 }));
    }
  }
}

/** With room to go round the outermost points. */
function boxAround(points: readonly Point[]): Box {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const { row, col } of points) {
    [top, bottom] = [Math.min(top, row - 1), Math.max(bottom, row + 1)];
    [left, right] = [Math.min(left, col - 1), Math.max(right, col + 1)];
  }
  return { top: Math.max(0, top), left: Math.max(0, left), bottom, right };
}

/** The places for the Orb that fit one distance. */
export function ringAround(centre: Place): Point[] {
  const ring: Point[] = [];
  for (let down = -centre.distance; down <= centre.distance; down++) {
    const across = centre.distance - Math.abs(down);
    for (const col of new Set([centre.col - across, centre.col + across]))
      ring.push({ row: centre.row + down, col });
  }
  return ring.filter(({ row, col }) => row >= 0 && col >= 0);
}
