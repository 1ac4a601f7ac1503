import { DIRECTIONS } from '../../../../core/grid.ts';
import { MOVES } from '../../schemas.ts';
import { BARRED, opposite, type Places } from './places.ts';

export const TELEPORT = MOVES.length - 1;
export const isSpecial = (move: number): boolean => move >= DIRECTIONS.length;

const NEGLIGIBLE = 1e-3;
const NO_CELL = -1;

/** Is told of each place that a move may lead to. */
type Visit = (place: number, chance: number) => void;

/** Follows one of MOVES by the rules. `taken` is the rival's cell, which bars the way now but not in later turns. */
export function follow(places: Places, from: number, move: number, visit: Visit, taken = NO_CELL): void {
  const { open, steps, cells, options } = places.fog;
  const here = places.cells[from]!;
  const isOpen = (cell: number): number => (cell === taken ? 0 : open[cell]!);
  const maybe: Visit = (place, chance) => {
    if (chance > 0) visit(place, chance);
  };
  if (move === TELEPORT) {
    let fails = 1;
    for (const cell of cells) {
      const chance = isOpen(cell) / (options.height * options.width);
      maybe(places.at(cell), chance);
      fails -= chance;
    }
    maybe(from, fails);
    return;
  }

  const dir = move % 4;
  const [next, beyond] = [here + steps[dir]!, here + 2 * steps[dir]!];
  const planned = places.chances[4 * from + dir]!;
  // The way back is open, although no plan takes it.
  const passes = next === taken ? 0 : planned === BARRED ? 1 : planned;
  const { type } = MOVES[move]!;
  const jumps = type === 'through' ? isOpen(beyond) : 0;
  if (type !== 'rush') maybe(places.at(next, opposite(dir)), passes);
  else if (passes > 0) rushOn(places, next, dir, (place, chance) => visit(place, passes * chance), taken);
  maybe(places.landingAt(beyond, dir), (1 - passes) * jumps);
  maybe(places.blocked[4 * from + dir]!, (1 - passes) * (1 - jumps));
}

/** A rush that has got as far as the cell `from`. */
export function rushOn(places: Places, from: number, dir: number, visit: Visit, taken = NO_CELL): void {
  const { steps, treasure, options } = places.fog;
  const back = opposite(dir);
  for (let cell = from, going = 1; going > NEGLIGIBLE; cell += steps[dir]!) {
    const isStopped = cell + steps[dir]! === taken || (cell === treasure && options.rushStopsAtTreasure);
    const onward = isStopped ? 0 : places.chances[4 * places.at(cell, back) + dir]!;
    if (onward < 1)
      visit(isStopped ? places.at(cell) : places.at(cell, back, 1 << dir), going * (1 - onward));
    going *= onward;
  }
}

/** Whether a plan would think of it: it neither steps straight back nor walks into a known wall. */
export function isSensible({ chances }: Places, from: number, move: number): boolean {
  const chance = move === TELEPORT ? 1 : chances[4 * from + (move % 4)]!;
  return chance !== BARRED && (chance > 0 || MOVES[move]!.type === 'through');
}
