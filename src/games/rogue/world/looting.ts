import type { ItemKind } from '../content/kinds.ts';
import { HEALING } from './glyphs.ts';
import { drop, heal } from './harm.ts';
import { moveTo } from './motion.ts';
import { lift } from './statuses.ts';
import { isFree, type Monster, setItem, type World, weaponOf } from './world.ts';

const GREED_STEPS = 5;

export function drinkIfHurt(world: World, monster: Monster): boolean {
  if (monster.potions === 0 || monster.hp * 2 > monster.maxHp) return false;
  monster.potions--;
  world.witness?.handled('use', monster, world.rules.items.get(HEALING)!);
  lift(world, monster, 'poisoned');
  heal(world, monster, monster.maxHp);
  return true;
}

/** Spends a turn on taking, or walking to, something that the monster can use. */
export function loot(world: World, monster: Monster): boolean {
  const wants = (item?: ItemKind): boolean =>
    item?.glyph === HEALING || (item?.weapon?.damage ?? 0) > (weaponOf(monster)?.damage ?? 0);
  const around = world.paths.scratch.from(monster.cell, (cell) => isFree(world, cell));
  const cell = around.nearest((next) => wants(world.items.get(next)), GREED_STEPS);
  if (cell === undefined) return false;
  if (cell !== monster.cell) moveTo(world, monster, around.firstStep(cell));
  if (cell === monster.cell) take(world, monster, world.items.get(cell)!);
  return true;
}

function take(world: World, monster: Monster, item: ItemKind): void {
  setItem(world, monster.cell, null);
  world.witness?.handled('pickup', monster, item);
  if (item.weapon) {
    if (monster.weapon) drop(world, monster, monster.weapon);
    monster.weapon = item;
  } else monster.potions++;
}
