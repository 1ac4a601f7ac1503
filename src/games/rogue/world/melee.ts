import type { Direction } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import type { Weapon } from '../content/kinds.ts';
import { alert, harm, kill } from './harm.ts';
import { least } from './least.ts';
import { moveTo, push } from './motion.ts';
import { inflict, isHelpless } from './statuses.ts';
import {
  addMonster,
  damageOf,
  inSight,
  isFree,
  isRock,
  type Monster,
  type World,
  weaponOf,
} from './world.ts';

const LEAST_HP_TO_SPLIT = 6;

/** Whom the hero would hit by moving this way. With nobody, it is a step. */
export function victimsOf(world: World, direction: Direction): Monster[] {
  const { grid, hero, occupants } = world;
  const weapon = weaponOf(hero);
  const ahead = grid.step(hero.cell, direction);
  const near = occupants.get(ahead);
  if (weapon?.reaches && !isRock(world, ahead)) {
    const far = occupants.get(grid.step(ahead, direction));
    if (far && inSight(world, far.cell)) return near ? [near, far] : [far];
  }
  if (!near) return [];
  return weapon?.sweeps ? grid.square(hero.cell, 1).flatMap((cell) => occupants.get(cell) ?? []) : [near];
}

export function strike(world: World, victim: Monster, weapon: Weapon, direction: Direction): void {
  const { hero, rules } = world;
  const isSneak = isHelpless(world, victim);
  const damage = damageOf(rules, hero) * (isSneak ? (weapon.sneak ?? rules.sneakFactor) : 1);
  harm(world, victim, damage, { how: isSneak ? 'sneak' : 'blow', by: hero });
  if (weapon.inflicts) inflict(world, victim, weapon.inflicts);
  if (weapon.knockback) push(world, victim, direction, weapon.knockback);
  if (victim.kind.splits && victim.hp >= LEAST_HP_TO_SPLIT) split(world, victim);
}

/** The unarmed hero walks onto a monster, and kills it if he survives that. */
export function trample(world: World, victim: Monster): void {
  const { hero, rules } = world;
  harm(world, hero, damageOf(rules, victim), { how: 'blow', by: victim });
  if (hero.hp === 0) return;
  kill(world, victim, { how: 'blow', by: hero });
  moveTo(world, hero, victim.cell);
}

function split(world: World, parent: Monster): void {
  const { grid, hero } = world;
  const around = world.paths.scratch.from(parent.cell, (cell) => cell !== hero.cell && !isRock(world, cell));
  const room = grid
    .square(parent.cell, 1)
    .filter((cell) => isFree(world, cell) && around.stepsTo(cell, 2) <= 2);
  const cell = least(room, (next) => grid.distance(next, hero.cell));
  if (cell === undefined) return;
  world.witness?.did('split', parent);
  const half = addMonster(world, parent.kind, cell, new Random(parent.random.uint32()));
  half.hp = Math.floor(parent.hp / 2);
  half.xp = 0;
  half.statuses = parent.statuses;
  parent.hp -= half.hp;
  alert(half);
}

export function hitHero(world: World, monster: Monster): void {
  harm(world, world.hero, damageOf(world.rules, monster), { how: 'blow', by: monster });
  const inflicts = weaponOf(monster)?.inflicts;
  if (inflicts) inflict(world, world.hero, inflicts);
}
