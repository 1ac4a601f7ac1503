import { manhattan, type Point } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { Race } from './schemas.ts';
import { type Lattice, latticeOf } from './world/lattice.ts';

/** The rows of a maze file. */
export function generateMaze({ height, width, loops }: Race['options'], random: Random): string[] {
  const lattice = latticeOf(height, width);
  const pointOf = (cell: number): Point => ({ row: Math.floor(cell / width), col: cell % width });
  for (;;) {
    const isCarved = carve(lattice, random);
    const passages = lattice.links.filter((_, link) => isCarved[link] || random.chance(loops));
    const open = [...lattice.junctions, ...passages.flatMap(({ cells }) => cells)];
    const treasure = pointOf(random.pick(open));
    const pairs = fairPairs(open.map(pointOf), treasure, height, width);
    if (pairs.length === 0) continue;

    const [first, second] = random.pick(pairs);
    const rows = Array.from({ length: height }, () => new Array<string>(width).fill('#'));
    for (const { row, col } of open.map(pointOf)) rows[row]![col] = '*';
    rows[treasure.row]![treasure.col] = 'O';
    rows[first.row]![first.col] = '1';
    rows[second.row]![second.col] = '2';
    return rows.map((row) => row.join(''));
  }
}

/** A perfect maze by random depth-first search: 1 for each link that it opens. `choose` may decline every way. */
export function carve(
  { junctions, links, linksAt }: Lattice,
  random: Random,
  choose = (ways: readonly number[]): number | undefined => random.pick(ways),
): Uint8Array {
  const isCarved = new Uint8Array(links.length);
  const isVisited = new Uint8Array(junctions.length);
  const trail = [random.int(junctions.length)];
  while (trail.length > 0) {
    const here = trail.at(-1)!;
    const across = (link: number): number => links[link]!.from + links[link]!.to - here;
    isVisited[here] = 1;
    const ways = linksAt[here]!.filter((link) => !isVisited[across(link)]);
    const link = ways.length > 0 ? choose(ways) : undefined;
    if (link === undefined) {
      trail.pop();
      continue;
    }
    isCarved[link] = 1;
    trail.push(across(link));
  }
  return isCarved;
}

/** Every choice of two entrances that lie equally far, and far enough, from the treasure. */
function fairPairs(open: readonly Point[], treasure: Point, height: number, width: number): [Point, Point][] {
  const doors: Point[] = [];
  for (const { row, col } of open) {
    if (row === 1) doors.push({ row: 0, col });
    if (row === height - 2) doors.push({ row: height - 1, col });
    if (col === 1) doors.push({ row, col: 0 });
    if (col === width - 2) doors.push({ row, col: width - 1 });
  }
  const far = doors.filter((door) => 3 * manhattan(door, treasure) >= height + width);
  return far.flatMap((first) =>
    far
      .filter((second) => second !== first && manhattan(second, treasure) === manhattan(first, treasure))
      .map((second): [Point, Point] => [first, second]),
  );
}
