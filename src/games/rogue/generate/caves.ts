import { UNREACHED } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import type { Dungeon } from '../content/rule-set.ts';
import type { Sketch } from './sketch.ts';

const ROCK_CHANCE = 0.45;
const SMOOTHINGS = 3;
const FLOOR_CELLS = { least: 380, most: 500 };
const HALL = { rows: 11, cols: 15 };

export function digCaves(sketch: Sketch, random: Random): void {
  do erode(sketch, random);
  while (!keepCaveAt(sketch, random.pick(sketch.floor())));
}

/** Caves, with a pillared hall at their east end where the guard lies before the treasure. */
export function digLair(sketch: Sketch, random: Random, { guard, treasure }: Dungeon): void {
  const { grid } = sketch;
  const top = Math.floor((grid.height - HALL.rows) / 2);
  const [bottom, middle] = [top + HALL.rows - 1, top + Math.floor(HALL.rows / 2)];
  const right = grid.width - 2;
  const left = right - HALL.cols + 1;
  do {
    erode(sketch, random);
    sketch.fill('#', 0, left - 1, grid.height - 1, right);
    sketch.fill('.', top, left, bottom, right);
    sketch.fill('.', middle, left - 5, middle, left);
    for (let col = left + 2; col < right; col += 5) {
      for (const row of [top + 2, bottom - 2]) sketch.obstruct(grid.at(row, col), '#');
    }
  } while (!keepCaveAt(sketch, grid.at(middle, right)));
  sketch.glyphs[grid.at(middle, left - 1)] = '+';
  sketch.glyphs[grid.at(middle, right - 4)] = guard;
  sketch.glyphs[grid.at(middle, right - 1)] = treasure;
}

/** Noise, smoothed so that each cell goes the way of most of the nine around it. */
function erode({ grid, glyphs }: Sketch, random: Random): void {
  const { width, height, size } = grid;
  const mapInside = (isRock: (cell: number) => boolean): Uint8Array => {
    const next = new Uint8Array(size).fill(1);
    for (let row = 1; row < height - 1; row++) {
      for (let cell = row * width + 1; cell < (row + 1) * width - 1; cell++)
        next[cell] = Number(isRock(cell));
    }
    return next;
  };
  let rock = mapInside(() => random.chance(ROCK_CHANCE));
  const three = (cell: number): number => rock[cell - 1]! + rock[cell]! + rock[cell + 1]!;
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    rock = mapInside((cell) => three(cell - width) + three(cell) + three(cell + width) >= 5);
  }
  for (let cell = 0; cell < size; cell++) glyphs[cell] = rock[cell] ? '#' : '.';
}

/** Fills in all that is cut off from `cell`, and tells whether a cave of a good size is left. */
function keepCaveAt(sketch: Sketch, cell: number): boolean {
  const steps = sketch.stepsFrom(cell);
  for (const other of sketch.floor()) if (steps[other] === UNREACHED) sketch.glyphs[other] = '#';
  const { length } = sketch.floor();
  return length >= FLOOR_CELLS.least && length <= FLOOR_CELLS.most;
}
