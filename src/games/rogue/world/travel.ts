import { DIRECTIONS, type Direction } from '../../../core/grid.ts';
import { STAIRS, UNSEEN } from './glyphs.ts';
import { isFree, isRock, type World } from './world.ts';

// Routes for people and bots. Each takes a world built from the view, so it can use only what is known.

/** A careful walker keeps more than this many steps from a sleeper. */
export const BERTH = 2;

export function isSafeGround(world: World, cell: number): boolean {
  return isFree(world, cell) && !world.items.get(cell)?.harmful;
}

/** Safe ground but for any monster on it. */
export function isClean({ terrain, items }: World, cell: number): boolean {
  return terrain[cell]!.footing === 'ground' && !items.get(cell)?.harmful;
}

/** The cells of a shortest safe way to the nearest goal, or undefined if there is none. */
export function routeTo(
  world: World,
  isGoal: (cell: number) => boolean,
  isOpen = (cell: number): boolean => isSafeGround(world, cell),
): number[] | undefined {
  const { hero, paths } = world;
  const flood = paths.scratch.from(hero.cell, isOpen);
  const goal = flood.nearest((cell) => cell !== hero.cell && isGoal(cell));
  return goal === undefined ? undefined : flood.pathTo(goal);
}

/** A route that gives every monster a wide berth, if there are any and there is one. */
export function quietRouteTo(world: World, isGoal: (cell: number) => boolean): number[] | undefined {
  const { monsters, grid } = world;
  const isQuiet = (cell: number): boolean =>
    isSafeGround(world, cell) && monsters.every((monster) => grid.distance(monster.cell, cell) > BERTH);
  return monsters.length > 0 ? routeTo(world, isGoal, isQuiet) : undefined;
}

/** Whether a cell has an item, or borders on the unknown. */
export function isWorthAVisit({ items, terrain, grid }: World, cell: number): boolean {
  return items.has(cell) || grid.neighbours(cell).some((next) => terrain[next]!.glyph === UNSEEN);
}

export function isStairs({ terrain }: World, cell: number): boolean {
  return terrain[cell]?.glyph === STAIRS;
}

/** Whether walls stand on two opposite sides of a cell. */
function isEnclosed(world: World, cell: number): boolean {
  const isWall = (direction: Direction): boolean => isRock(world, world.grid.step(cell, direction));
  return (isWall('N') && isWall('S')) || (isWall('E') && isWall('W'));
}

/** How a run goes on after a step: round the bends of a passage, and never past a choice or a find. */
export function nextOfRun(world: World, heading: Direction, from: number): Direction | undefined {
  const { grid, hero, items } = world;
  const waysOut = (cell: number): Direction[] =>
    DIRECTIONS.filter(
      (way) => isSafeGround(world, grid.step(cell, way)) || grid.step(cell, way) === hero.cell,
    );
  const isSideways = (way: Direction): boolean =>
    DIRECTIONS.indexOf(way) % 2 !== DIRECTIONS.indexOf(heading) % 2;
  const isFind = (cell: number): boolean => items.has(cell) || isStairs(world, cell);
  if (isStairs(world, hero.cell) || grid.neighbours(hero.cell).some((cell) => cell !== from && isFind(cell)))
    return;

  const onward = waysOut(hero.cell).filter((way) => grid.step(hero.cell, way) !== from);
  if (onward.length === 1 && isEnclosed(world, from)) return onward[0];
  const wasOpen = waysOut(from);
  const opensUp = onward.some((way) => isSideways(way) && !wasOpen.includes(way));
  return onward.includes(heading) && !opensUp ? heading : undefined;
}
