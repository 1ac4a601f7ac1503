import { quote } from '../../../core/errors.ts';
import type { Refusal } from '../../../core/game.ts';
import type { Point } from '../../../core/grid.ts';
import type { Effect, ItemKind, Use } from '../content/kinds.ts';
import { OFF_BOARD } from './grid.ts';
import { alert, harm, heal } from './harm.ts';
import { least } from './least.ts';
import { push } from './motion.ts';
import { inflict, lift } from './statuses.ts';
import {
  type Creature,
  creatureAt,
  inSight,
  isRock,
  setItem,
  strength,
  type World,
  weaponOf,
} from './world.ts';

export function carry(world: World, item: ItemKind): void {
  const { hero, rules } = world;
  hero.inventory = {
    ...hero.inventory,
    [item.glyph]: (hero.inventory[item.glyph] ?? 0) + (item.bundle?.count ?? 1),
  };
  const wielded = weaponOf(hero);
  if (item.weapon && (!wielded || (!rules.choosesWeapon && item.weapon.damage > wielded.damage))) {
    hero.weapon = item;
    world.witness?.handled('wield', hero, item);
  }
}

export function pickUp(world: World): void {
  const { hero } = world;
  const item = world.items.get(hero.cell);
  if (!item || world.exit) return;
  if (item.onTouch?.some(({ type }) => type === 'win') && world.monsters.some(({ kind }) => kind.guards)) {
    world.witness?.did('guarded', hero);
    return;
  }
  setItem(world, hero.cell, null);
  world.witness?.handled('pickup', hero, item);
  if (item.onTouch) for (const effect of item.onTouch) apply(world, effect, hero, null);
  else carry(world, item);
}

/** Checks a `use`, and gives what carries it out. */
export function deedForUse(world: World, glyph: string, target?: Point): (() => void) | Refusal {
  const { hero, rules } = world;
  const item = rules.items.get(glyph.toLowerCase());
  if (!item) return { refused: `there is no item ${quote(glyph)}` };
  if (!hero.inventory[item.glyph]) return { refused: `you carry no ${item.name}` };
  const { use } = item;
  if (!use) {
    if (!rules.choosesWeapon) return { refused: 'you always wield your best weapon' };
    if (item === hero.weapon) return { refused: `you already wield the ${item.name}` };
    return () => {
      hero.weapon = item;
      world.witness?.handled('wield', hero, item);
    };
  }
  const centre = use.verb === 'throw' ? aimThrow(world, target) : hero.cell;
  return typeof centre === 'number' ? () => consume(world, item, use, centre) : centre;
}

function aimThrow(world: World, target?: Point): number | Refusal {
  const { grid, hero } = world;
  if (!target) {
    const seen = world.monsters.filter(({ cell }) => inSight(world, cell));
    // Ties go by place, since the order of the list is no knowledge of the hero's.
    const nearest = least(seen, ({ cell }) => grid.distance(cell, hero.cell) * grid.size + cell);
    return nearest?.cell ?? { refused: 'there is no monster in sight to throw it at' };
  }
  const cell = grid.cell(target);
  if (cell === OFF_BOARD || !inSight(world, cell)) return { refused: 'the target is out of sight' };
  if (cell === hero.cell) return { refused: 'the target is your own cell' };
  return isRock(world, cell) && !creatureAt(world, cell) ? { refused: 'the target is solid rock' } : cell;
}

function consume(world: World, item: ItemKind, { effects, area }: Use, centre: number): void {
  const { hero, grid } = world;
  const { [item.glyph]: count = 0, ...others } = hero.inventory;
  hero.inventory = count > 1 ? { ...hero.inventory, [item.glyph]: count - 1 } : others;
  world.witness?.handled('use', hero, item);

  let victims: Creature[] = [hero];
  if (area) {
    const isThrown = centre !== hero.cell;
    const cells = grid
      .square(centre, area.radius)
      .filter((cell) => isThrown || (cell !== centre && inSight(world, cell)));
    world.witness?.area(area.how, hero.cell, cells);
    victims = cells.flatMap((cell) => creatureAt(world, cell) ?? []);
    // The farthest first, so that those who are pushed make room for the next.
    victims.sort((a, b) => grid.distance(b.cell, centre) - grid.distance(a.cell, centre));
  }
  for (const victim of victims) {
    if (victim.kind) alert(victim);
    for (const effect of effects) apply(world, effect, victim, hero);
  }
}

function apply(world: World, effect: Effect, creature: Creature, by: Creature | null): void {
  const { hero, grid, rules } = world;
  switch (effect.type) {
    case 'heal':
      heal(world, creature, creature.maxHp);
      break;
    case 'cure':
      lift(world, creature, 'poisoned');
      break;
    case 'win':
      world.exit = 'won';
      break;
    case 'harm':
      harm(world, creature, effect.amount + (by ? strength(rules, hero.level) : 0), { how: effect.how, by });
      break;
    case 'status':
      inflict(world, creature, effect.status);
      break;
    case 'push':
      if (creature.kind) push(world, creature, grid.heading(hero.cell, creature.cell), effect.amount);
      break;
    case 'sharpen': {
      const { glyph } = hero.weapon!;
      hero.sharpened = { ...hero.sharpened, [glyph]: (hero.sharpened[glyph] ?? 0) + effect.amount };
    }
  }
}
