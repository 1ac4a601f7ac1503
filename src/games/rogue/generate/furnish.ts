import type { Random } from '../../../core/random.ts';
import type { Depth, Dungeon } from '../content/rule-set.ts';
import { Flood } from '../world/flood.ts';
import { least } from '../world/least.ts';
import type { Sketch } from './sketch.ts';

/** No monster starts this near to the hero, in steps. */
const SAFE_STEPS = 10;
/** Of this many places, a group takes the one farthest from the other groups. */
const DEN_CHOICES = 4;

/** Adds chasms, fungus, the hero, the stairs, monsters and items to a level that has been dug. */
export function furnish(
  sketch: Sketch,
  dungeon: Dungeon,
  depth: Depth,
  weapon: string,
  random: Random,
): void {
  const { glyphs, hazards } = sketch;
  const treasure = glyphs.indexOf(dungeon.treasure);
  const guard = glyphs.indexOf(dungeon.guard);
  for (let left = depth.chasms; left > 0; left--) {
    spread(sketch, random, random.between(8, 22), (cell) => sketch.obstruct(cell, ':'));
  }
  for (let left = depth.thickets; left > 0; left--) {
    spread(sketch, random, random.between(5, 14), (cell) => {
      glyphs[cell] = '"';
      return true;
    });
  }
  for (const glyph of depth.items) {
    if (hazards.includes(glyph)) random.shuffle(sketch.floor()).some((cell) => sketch.obstruct(cell, glyph));
  }

  const exit = treasure >= 0 ? treasure : placeFarFrom(sketch, random, random.pick(sketch.floor()), '>');
  const steps = sketch.stepsFrom(placeFarFrom(sketch, random, exit, '@'));
  const drawn = random.shuffle([...depth.sometimes]).slice(0, depth.draws);
  placeGroups(
    sketch,
    random,
    [...depth.always, ...drawn],
    guard >= 0 ? [guard] : [],
    (cell) => steps[cell]! > SAFE_STEPS,
  );

  const supplies = Array.from({ length: depth.supplies }, () => random.pick([...dungeon.supplies]));
  const places = random.shuffle(sketch.floor());
  const finds = [...depth.items].filter((glyph) => !hazards.includes(glyph));
  for (const glyph of [...finds, ...weapon, ...supplies]) glyphs[places.pop()!] = glyph;
}

/** Grows a ragged patch over the floor, from each cell that `claim` takes. */
function spread(sketch: Sketch, random: Random, size: number, claim: (cell: number) => boolean): void {
  const edge = [random.pick(sketch.floor())];
  for (let left = size; left > 0 && edge.length > 0; ) {
    const cell = edge.splice(random.int(edge.length), 1)[0]!;
    if (sketch.glyphs[cell] !== '.' || !claim(cell)) continue;
    edge.push(...sketch.grid.neighbours(cell));
    left--;
  }
}

/** Takes a cell in the farthest fifth of the floor. */
function placeFarFrom(sketch: Sketch, random: Random, origin: number, glyph: string): number {
  const steps = sketch.stepsFrom(origin);
  const cells = sketch.floor().sort((a, b) => steps[b]! - steps[a]!);
  const cell = cells[random.int(Math.ceil(cells.length / 5))]!;
  sketch.glyphs[cell] = glyph;
  return cell;
}

function placeGroups(
  sketch: Sketch,
  random: Random,
  groups: readonly string[],
  taken: readonly number[],
  isFar: (cell: number) => boolean,
): void {
  const { grid, glyphs } = sketch;
  const flood = new Flood(grid);
  const dens = [...taken];
  for (const group of groups) {
    const room = sketch.floor().filter(isFar);
    const choices = Array.from({ length: DEN_CHOICES }, () => random.pick(room));
    const den = least(
      choices,
      (cell) => -Math.min(grid.size, ...dens.map((other) => grid.distance(cell, other))),
    )!;
    dens.push(den);
    flood.from(den, (cell) => sketch.isOpen(cell));
    for (const glyph of group) glyphs[flood.nearest((cell) => glyphs[cell] === '.' && isFar(cell))!] = glyph;
  }
}
