import { z } from 'zod';

export const DIRECTIONS = ['N', 'E', 'S', 'W'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const directionSchema = z.enum(DIRECTIONS);

export interface Point {
  readonly row: number;
  readonly col: number;
}

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  N: { row: -1, col: 0 },
  E: { row: 0, col: 1 },
  S: { row: 1, col: 0 },
  W: { row: 0, col: -1 },
};

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  N: 'north',
  E: 'east',
  S: 'south',
  W: 'west',
};

export function stepFrom(point: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { row: point.row + offset.row, col: point.col + offset.col };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.row === b.row && a.col === b.col;
}

export function manhattan(a: Point, b: Point): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

export const UNREACHED = -1;

/** Steps to each cell from the nearest of `starts`, or UNREACHED. A cell is `row * width + col`. */
export function gridDistances(
  height: number,
  width: number,
  starts: readonly number[],
  isOpen: (cell: number) => boolean,
): Int32Array {
  const distances = new Int32Array(height * width).fill(UNREACHED);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  const reach = (cell: number, distance: number): void => {
    if (distances[cell] !== UNREACHED || !isOpen(cell)) return;
    distances[cell] = distance;
    queue.push(cell);
  };
  for (const cell of queue) {
    const distance = distances[cell]! + 1;
    const col = cell % width;
    if (cell >= width) reach(cell - width, distance);
    if (col + 1 < width) reach(cell + 1, distance);
    if (cell + width < distances.length) reach(cell + width, distance);
    if (col > 0) reach(cell - 1, distance);
  }
  return distances;
}
