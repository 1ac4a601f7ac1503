import { InputError } from '../../../core/errors.ts';
import { DIRECTIONS, type Direction } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import { plural } from '../../../core/text.ts';
import type { OneBoard } from '../content/rule-set.ts';
import type { Options } from '../schemas.ts';
import { Grid, OFF_BOARD } from '../world/grid.ts';
import { least } from '../world/least.ts';
import { Sketch } from './sketch.ts';

interface Wall {
  readonly start: number;
  readonly direction: Direction;
  readonly length: number;
}

const CELLS_PER_WALL = 28;

export function kataBoard(board: OneBoard, options: Options, random: Random): string[] {
  const { width, height, monsters, items } = options;
  const grid = new Grid(width, height);
  let spare = grid.size - 1 - monsters - items;
  if (spare < 0) {
    const crowd = `the hero, ${plural(monsters, 'monster')} and ${plural(items, 'item')}`;
    throw new InputError(`a board of ${width} by ${height} has no room for ${crowd}`);
  }
  const sketch = new Sketch(grid, '.');
  for (const { start, direction, length } of wallsOf(options, grid, random)) {
    for (
      let cell = start, left = length;
      left > 0 && cell !== OFF_BOARD;
      left--, cell = grid.step(cell, direction)
    ) {
      if (spare > 0 && sketch.obstruct(cell, '#')) spare--;
    }
  }

  const middle = grid.at(Math.floor(height / 2), Math.floor(width / 2));
  const hero = least(sketch.floor(), (cell) => grid.distance(cell, middle))!;
  sketch.glyphs[hero] = '@';
  const isFar = (cell: number): number => Number(grid.distance(cell, hero) > board.clearance);
  const dens = random.shuffle(sketch.floor()).sort((a, b) => isFar(b) - isFar(a));
  for (const cell of dens.slice(0, monsters)) sketch.glyphs[cell] = random.pick([...board.monsters]);
  for (const cell of random.shuffle(sketch.floor()).slice(0, items)) {
    sketch.glyphs[cell] = random.pick([...board.items]);
  }
  return sketch.rows();
}

function wallsOf({ walls }: Options, grid: Grid, random: Random): Wall[] {
  if (walls === 'none') return [];
  if (walls === 'fixed') return fixedWalls(grid);
  return Array.from({ length: Math.ceil(grid.size / CELLS_PER_WALL) }, () => ({
    start: random.int(grid.size),
    direction: random.pick(DIRECTIONS),
    length: random.between(2, 7),
  }));
}

/** The four corners of a court, with a gate in each side. */
function fixedWalls(grid: Grid): Wall[] {
  const { width, height } = grid;
  const [top, left] = [Math.floor(height / 5), Math.floor(width / 5)];
  return (
    [
      [top, 'S'],
      [height - 1 - top, 'N'],
    ] as const
  ).flatMap(([row, down]) =>
    (
      [
        [left, 'E'],
        [width - 1 - left, 'W'],
      ] as const
    ).flatMap(([col, across]) => [
      { start: grid.at(row, col), direction: down, length: Math.floor(height / 4) },
      { start: grid.at(row, col), direction: across, length: Math.floor(width / 4) },
    ]),
  );
}
