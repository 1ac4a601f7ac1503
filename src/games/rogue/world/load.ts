import { Random } from '../../../core/random.ts';
import type { ItemKind } from '../content/kinds.ts';
import type { RuleSet } from '../content/rule-set.ts';
import { FLOOR, HERO } from './glyphs.ts';
import { Grid } from './grid.ts';
import { Paths } from './paths.ts';
import { type Hero, type Monster, newMonster, type World } from './world.ts';

/** Puts the hero on a drawn board. `seed` settles how its monsters behave. */
export function loadLevel(rules: RuleSet, rows: readonly string[], hero: Hero, seed: number): World {
  const grid = Grid.of(rows);
  const items = new Map<number, ItemKind>();
  const monsters: Monster[] = [];
  const floor = rules.terrain.get(FLOOR)!;
  const terrain = [...rows.join('')].map((glyph, cell) => {
    const item = rules.items.get(glyph);
    const kind = rules.monsters.get(glyph);
    if (glyph === HERO) hero.cell = cell;
    if (item) items.set(cell, item);
    if (kind) {
      const monster = newMonster(kind, cell, new Random(seed, cell + 1), monsters.length + 1);
      if (kind.sleeps && monster.random.chance(kind.sleeps)) monster.state = 'asleep';
      monsters.push(monster);
    }
    return rules.terrain.get(glyph) ?? floor;
  });
  return assemble(
    { rules, grid, paths: new Paths(grid), random: new Random(seed), terrain, items },
    hero,
    monsters,
  );
}

type Scenery = Pick<World, 'rules' | 'grid' | 'paths' | 'random' | 'terrain' | 'items'>;

export function assemble(scenery: Scenery, hero: Hero, monsters: readonly Monster[]): World {
  const { rules, grid, paths, random, terrain, items } = scenery;
  const occupants = new Map<number, Monster>();
  let serials = 0;
  for (const monster of monsters) {
    occupants.set(monster.cell, monster);
    serials = Math.max(serials, monster.serial);
  }
  return {
    rules,
    grid,
    paths,
    random,
    hero,
    terrain,
    items,
    monsters,
    occupants,
    serials,
    witness: null,
    exit: null,
    killedBy: null,
  };
}
