import type { Random } from '../../../core/random.ts';
import { assemble } from './load.ts';
import type { World } from './world.ts';

/** A copy to try actions on, with no witness. Copies that are given equal dice meet the same luck. */
export function trialCopy(world: World, random: Random): World {
  const monsters = world.monsters.map((monster) => ({ ...monster, random }));
  return assemble(world, { ...world.hero }, monsters);
}

/** A copy that goes on just as the world itself would, with its own dice and its own witness. */
export function exactCopy(world: World): World {
  const monsters = world.monsters.map((monster) => ({ ...monster, random: monster.random.clone() }));
  const occupants = new Map(monsters.map((monster) => [monster.cell, monster]));
  const copy = { ...world, random: world.random.clone(), hero: { ...world.hero }, monsters, occupants };
  copy.witness = world.witness?.copyFor(copy) ?? null;
  return copy;
}
