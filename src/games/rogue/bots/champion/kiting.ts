// A monster either steps or strikes, so one that is no faster than the hero never hits him while he backs away.

import type { Direction } from '../../../../core/grid.ts';
import { least } from '../../world/least.ts';
import { victimsOf } from '../../world/melee.ts';
import { isSafeGround } from '../../world/travel.ts';
import { anyStatus, damageOf, type Monster, type World, weaponOf } from '../../world/world.ts';
import { blowOf, blowsAt } from './threats.ts';

/** Where to back away to, if that beats the blow in direction `dir`. */
export function kitingStep(world: World, dir: Direction | undefined): number | undefined {
  const { hero, monsters, grid } = world;
  const victims = dir ? victimsOf(world, dir) : [];
  const strikers = monsters.filter(
    (monster) =>
      blowOf(world, monster, hero.cell) > 0 && !(victims.includes(monster) && isStopped(world, monster)),
  );
  // A crowd that gives chase falls into line, and can be met one at a time.
  const isCrowd = strikers.some((monster) => !victims.includes(monster)) && victims.length > 0;
  if (!isCrowd && !strikers.some((monster) => gainOfWaiting(world, monster))) return undefined;

  const harm = strikers.reduce((sum, monster) => sum + blowOf(world, monster, hero.cell), 0);
  return least(grid.neighbours(hero.cell), (cell) => {
    const blows = isSafeGround(world, cell) ? blowsAt(world, cell) : Infinity;
    return blows < harm ? blows - roomAt(world, cell) / 10 : Infinity;
  });
}

/** Whether the hero's next blow would kill or freeze it. */
function isStopped(world: World, monster: Monster): boolean {
  const { rules, hero } = world;
  return (
    monster.hp <= damageOf(rules, hero) || (Boolean(weaponOf(hero)?.inflicts) && !isWarded(world, monster))
  );
}

function isWarded({ rules }: World, { statuses }: Monster): boolean {
  return anyStatus(rules, statuses, 'wardsOff');
}

/** Why time works for the hero against this monster, if it does. */
function gainOfWaiting(world: World, monster: Monster): string | undefined {
  const { rules, hero } = world;
  if (anyStatus(rules, monster.statuses, 'drains')) return 'the poison does its work';
  return weaponOf(hero)?.inflicts && isWarded(world, monster)
    ? 'it thaws and can be frozen again'
    : undefined;
}

export function kitingReason(world: World, monster: Monster): string | undefined {
  if (blowOf(world, monster, world.hero.cell) === 0) return undefined;
  const gain = gainOfWaiting(world, monster);
  if (gain) return `keep away from the ${monster.kind.name} while ${gain}`;
  return world.monsters.length > 1 ? 'back away until they come one at a time' : undefined;
}

/** More for a cell with many ways on, and a little for one that is far from the monsters. */
function roomAt(world: World, cell: number): number {
  const { grid, monsters } = world;
  let room = 0;
  for (const next of grid.neighbours(cell)) if (isSafeGround(world, next)) room++;
  for (const monster of monsters) room -= 2 / grid.distance(monster.cell, cell);
  return room;
}
