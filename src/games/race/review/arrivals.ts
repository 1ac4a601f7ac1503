import { DIRECTIONS } from '../../../core/grid.ts';
import { type Fog, WALL_SETS } from '../bots/champion/fog.ts';
import { MOVES, Moves, type Worth } from '../bots/champion/moves.ts';
import { type Layer, layerOf, setPrize } from '../bots/champion/values.ts';
import type { Racer } from '../schemas.ts';

/**
 * After 0 moves, 1, 2 and so on: by place, the best chance of being on the treasure by then. Each layer is good
 * until the next is asked for.
 */
export function* arrivalLayers(fog: Fog, specials: number): Generator<Layer, never> {
  let [later, sooner] = [layerOf(fog, specials), layerOf(fog, specials)];
  for (const layer of [later, sooner]) setPrize(fog, layer, 1);
  for (;;) {
    yield later;
    for (let left = 0; left <= specials; left++)
      new Moves(fog, later[left]!, later[left - 1]).sweep(sooner[left]!, 1);
    [later, sooner] = [sooner, later];
  }
}

export function worthAt(fog: Fog, layer: Layer, racer: Racer): number {
  return layer[racer.specials]![fog.cellOf(racer) * WALL_SETS]!;
}

/**
 * By the index in MOVES, what each move of `you` is worth, given the worth of the places that it may lead to. The
 * planner drops moves that gain nothing, but a player makes them, so here each is followed as the rules have it.
 */
export function worthOfMoves(fog: Fog, you: Racer, rival: Racer, after: Layer): number[] {
  const { steps, chances, doubts, treasure, options } = fog;
  const [here, taken] = [fog.cellOf(you), fog.cellOf(rival)];
  const isOpen = (cell: number): number => (cell === taken ? 0 : fog.open[cell]!);
  const onward = (cell: number, dir: number): number =>
    cell + steps[dir]! === taken
      ? 0
      : cell === here
        ? isOpen(cell + steps[dir]!)
        : chances[4 * cell * WALL_SETS + dir]!;
  /** `wall` is a direction in which the fog has turned out to be one. */
  const at = (worth: Worth, cell: number, wall?: number): number =>
    worth[cell * WALL_SETS + (wall === undefined ? 0 : doubts[cell]! & (1 << wall))]!;
  const step = (worth: Worth, dir: number, blocked = at(worth, here, dir)): number =>
    onward(here, dir) * at(worth, here + steps[dir]!) + (1 - onward(here, dir)) * blocked;

  const rush = (worth: Worth, dir: number): number => {
    let sum = 0;
    for (let cell = here, going = 1; going > 0; cell += steps[dir]!) {
      const chance = cell === treasure && options.rushStopsAtTreasure ? 0 : onward(cell, dir);
      sum += going * (1 - chance) * at(worth, cell, dir);
      going *= chance;
    }
    return sum;
  };
  const through = (worth: Worth, dir: number): number => {
    const beyond = here + 2 * steps[dir]!;
    return step(
      worth,
      dir,
      isOpen(beyond) * at(worth, beyond, (dir + 2) % 4) + (1 - isOpen(beyond)) * at(worth, here, dir),
    );
  };
  const teleport = (worth: Worth): number =>
    fog.cells.reduce(
      (sum, cell) =>
        sum + (isOpen(cell) * (at(worth, cell) - at(worth, here))) / (options.height * options.width),
      at(worth, here),
    );

  return MOVES.flatMap((move) => {
    const worth = after[move.type === 'move' ? you.specials : you.specials - 1];
    if (!worth) return [];
    if (move.type === 'teleport') return teleport(worth);
    return { move: step, rush, through }[move.type](worth, DIRECTIONS.indexOf(move.dir));
  });
}
