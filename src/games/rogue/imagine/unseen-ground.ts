// Fills the unseen part of a level with a generated one, and digs passages so that the two join up.
import { DIRECTIONS } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import type { Dungeon, RuleSet } from '../content/rule-set.ts';
import { generateLevel } from '../generate/index.ts';
import type { Options } from '../schemas.ts';
import { DOOR, FLOOR, HERO, STAIRS, UNSEEN, WALL } from '../world/glyphs.ts';
import { OFF_BOARD } from '../world/grid.ts';
import type { Recollection } from './recollection.ts';

/** Of so many generated levels, the one that is most like the seen ground is taken. */
const LEVELS = 3;

/** As a map file draws it: the terrain that was seen, and terrain, items and monsters where nothing was. */
export function drawLevel(
  rules: RuleSet,
  options: Options,
  known: Recollection,
  random: Random,
): readonly string[] {
  const { grid, view } = known;
  if (rules.levels.type !== 'dungeon') return view.terrain;
  const seen = [...view.terrain.join('')];
  const footingOf = (glyph: string): string => rules.terrain.get(glyph)?.footing ?? 'ground';
  const levels = Array.from({ length: LEVELS }, () => {
    const rows = generateLevel(rules, options, BigInt(random.uint32()), view.depth);
    return seen.map((_, cell) => rows[grid.row(cell)]?.[grid.col(cell)] ?? WALL);
  });
  const likeness = levels.map(
    (level) =>
      seen.filter((glyph, cell) => glyph !== UNSEEN && footingOf(glyph) === footingOf(level[cell]!)).length,
  );
  const level = levels[likeness.indexOf(Math.max(...likeness))]!;

  const once = placedOnce(rules.levels, known);
  const isSpent = (glyph: string): boolean =>
    glyph === HERO ||
    once.get(glyph) === false ||
    (rules.items.get(glyph)?.weapon !== undefined && glyph in view.inventory);
  const glyphs = seen.map((glyph, cell) => {
    // A monster may have opened a door or trampled fungus since he saw it.
    if (glyph !== UNSEEN) return (known.clear.has(cell) && rules.terrain.get(glyph)!.trodden?.glyph) || glyph;
    const drawn = level[cell]!;
    const mustBeClear = known.clear.has(cell) || isBehindDoor(known, cell);
    return isSpent(drawn) || (mustBeClear && rules.terrain.get(drawn)?.opaque) ? FLOOR : drawn;
  });
  const reached = joinUp(known, glyphs, (glyph) => footingOf(glyph) === 'ground');

  const room = reached.filter((cell) => seen[cell] === UNSEEN);
  for (const [glyph, isDue] of once) {
    if (!isDue || room.some((cell) => glyphs[cell] === glyph)) continue;
    if (glyphs.includes(glyph)) glyphs[glyphs.indexOf(glyph)] = FLOOR;
    const free = room.filter((cell) => !once.has(glyphs[cell]!));
    if (free.length > 0) glyphs[random.pick(free)] = glyph;
  }
  return grid.rows(glyphs);
}

/** What a level has one of at most, and whether it is yet to be found on this one. */
function placedOnce(
  { depths, guard, treasure }: Dungeon,
  { view, hasMetGuard }: Recollection,
): Map<string, boolean> {
  const isLair = depths[view.depth - 1]!.layout === 'lair';
  return new Map([
    [STAIRS, !isLair && !view.terrain.some((row) => row.includes(STAIRS))],
    [treasure, isLair && !view.items.some(({ glyph }) => glyph === treasure)],
    [guard, isLair && !hasMetGuard],
  ]);
}

function isBehindDoor(known: Recollection, cell: number): boolean {
  const { grid } = known;
  return DIRECTIONS.some((way) => {
    const door = grid.step(cell, way);
    const before = door === OFF_BOARD ? OFF_BOARD : grid.step(door, way);
    return (
      before !== OFF_BOARD && known.glyphAt(door) === DOOR && ![WALL, UNSEEN].includes(known.glyphAt(before))
    );
  });
}

/** Digs as little unseen rock as it takes to reach all ground that can be reached. Gives that ground. */
function joinUp(known: Recollection, glyphs: string[], isGround: (glyph: string) => boolean): number[] {
  const { grid, entrance } = known;
  const parents = new Map([[entrance, entrance]]);
  const reached: number[] = [];
  const canDig = (cell: number): boolean =>
    known.glyphAt(cell) === UNSEEN && grid.neighbours(cell).length === DIRECTIONS.length;
  // Each round takes the cells that need one more cell dug than those of the last.
  for (let round = [entrance]; round.length > 0; ) {
    const deeper: number[] = [];
    for (const cell of round) {
      if (isGround(glyphs[cell]!)) {
        reached.push(cell);
        for (
          let back = parents.get(cell)!;
          back !== entrance && !isGround(glyphs[back]!);
          back = parents.get(back)!
        )
          glyphs[back] = FLOOR;
      }
      for (const next of grid.neighbours(cell)) {
        const list = isGround(glyphs[next]!) ? round : canDig(next) ? deeper : undefined;
        if (!list || parents.has(next)) continue;
        parents.set(next, cell);
        list.push(next);
      }
    }
    round = deeper;
  }
  return reached;
}
