import type { ItemKind } from '../content/kinds.ts';
import type { MonsterView, View } from '../schemas.ts';
import { HERO } from './glyphs.ts';
import type { Witness } from './witness.ts';
import { damageOf, type Monster, type World } from './world.ts';

export type Tally = Pick<View, 'turn' | 'depth' | 'score'>;

/** What one onlooker knows of a level. */
interface KnownLevel {
  readonly terrain: string[];
  readonly items: ReadonlyMap<number, ItemKind>;
  sees(cell: number): boolean;
}

export function heroView(world: World, witness: Witness, tally: Tally): View {
  const { rows, items } = witness.memory;
  return describe(world, witness, tally, { terrain: rows, items, sees: (cell) => witness.sees(cell) });
}

const rowsOfTerrain = new WeakMap<World['terrain'], string[]>();

export function wholeView(world: World, witness: Witness, tally: Tally): View {
  const terrain =
    rowsOfTerrain.get(world.terrain) ?? world.grid.rows(world.terrain.map(({ glyph }) => glyph));
  rowsOfTerrain.set(world.terrain, terrain);
  return describe(world, witness, tally, { terrain, items: world.items, sees: () => true });
}

function describe(world: World, witness: Witness, tally: Tally, known: KnownLevel): View {
  const { grid, hero, rules } = world;
  // Lists go in reading order: the engine's own order would hint at what is unseen.
  const items = [...known.items]
    .sort(([a], [b]) => a - b)
    .map(([cell, { glyph }]) => ({ glyph, row: grid.row(cell), col: grid.col(cell) }));
  const monsters = world.monsters
    .filter(({ cell }) => known.sees(cell))
    .sort((a, b) => a.cell - b.cell)
    .map((monster) => describeMonster(world, monster, witness.idOf(monster) ?? -monster.serial, known));
  const { row, col } = grid.point(hero.cell);

  const board = [...known.terrain];
  for (const thing of [...items, ...monsters, { glyph: HERO, row, col }]) {
    const text = board[thing.row]!;
    board[thing.row] = text.slice(0, thing.col) + thing.glyph + text.slice(thing.col + 1);
  }
  const { hp, maxHp, level, xp } = hero;
  const nextLevelXp = rules.growth?.xp[level - 1] ?? null;
  return {
    turn: tally.turn,
    depth: tally.depth,
    score: tally.score,
    board,
    terrain: known.terrain,
    visible: witness.visible && [...witness.visible].sort((a, b) => a - b),
    hero: {
      row,
      col,
      hp,
      maxHp,
      damage: damageOf(rules, hero),
      level,
      xp,
      nextLevelXp,
      statuses: [...hero.statuses],
    },
    weapon: hero.weapon?.glyph ?? null,
    inventory: hero.inventory,
    sharpened: hero.sharpened,
    monsters,
    items,
  };
}

function describeMonster(
  { grid, rules }: World,
  monster: Monster,
  id: number,
  known: KnownLevel,
): MonsterView {
  const { kind, cell, hp, maxHp, state, potions, cooldown } = monster;
  return {
    id,
    glyph: kind.glyph,
    row: grid.row(cell),
    col: grid.col(cell),
    hp,
    maxHp,
    damage: damageOf(rules, monster),
    state,
    statuses: [...monster.statuses],
    weapon: monster.weapon?.glyph ?? null,
    potions,
    cooldown,
    aim: (monster.aim ?? []).filter(known.sees).map((aimed) => grid.point(aimed)),
  };
}
