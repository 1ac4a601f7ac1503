import type { Direction } from '../../../core/grid.ts';
import { harm, kill } from './harm.ts';
import { inflict } from './statuses.ts';
import {
  type Creature,
  canCross,
  creatureAt,
  gaitOf,
  isFree,
  isRock,
  type Monster,
  setItem,
  type World,
} from './world.ts';

/** Puts a creature on a vacant cell, with all that follows from the ground there. */
export function moveTo(world: World, creature: Creature, cell: number, forced = false): void {
  const from = creature.cell;
  const ground = world.terrain[cell]!;
  const gait = gaitOf(world, creature);
  creature.cell = cell;
  if (creature.kind) {
    world.occupants.delete(from);
    world.occupants.set(cell, creature);
  }
  if (ground.trodden && creature.kind?.gait !== 'phase')
    world.terrain = world.terrain.with(cell, ground.trodden);
  world.witness?.moved(creature, from, forced);

  if (!canCross(ground, gait)) {
    if (creature.kind) kill(world, creature, { how: 'fall', by: null });
    else world.exit = 'chasm';
  } else if (creature.kind && gait === 'walk' && world.rules.hazardsHarmMonsters)
    treadOnHazard(world, creature);
}

function treadOnHazard(world: World, monster: Monster): void {
  const item = world.items.get(monster.cell);
  // Only a hunter is careless, or the pools would be used up before the hero came.
  if (!item?.harmful || monster.state !== 'hunting') return;
  for (const effect of item.onTouch ?? []) {
    if (effect.type !== 'status' || monster.kind.immune?.includes(effect.status.name)) continue;
    setItem(world, monster.cell, null);
    inflict(world, monster, effect.status);
  }
}

export function push(world: World, monster: Monster, direction: Direction, cells: number): void {
  for (let left = cells; left > 0 && monster.hp > 0 && !monster.kind.heavy; left--) {
    const next = world.grid.step(monster.cell, direction);
    monster.aim = null;
    const isStopped =
      gaitOf(world, monster) === 'phase' ? !isFree(world, next, 'phase') : isRock(world, next);
    if (isStopped || creatureAt(world, next)) {
      harm(world, monster, world.rules.slamDamage, { how: 'slam', by: null });
      return;
    }
    moveTo(world, monster, next, true);
  }
}

/** When the hero turns solid in rock or over a drop, he is set down on the nearest safe ground. */
export function setDown(world: World): void {
  const { hero, terrain, items, paths } = world;
  if (world.exit || canCross(terrain[hero.cell]!, gaitOf(world, hero))) return;
  const around = paths.scratch.from(hero.cell, () => true);
  const cell =
    around.nearest((next) => isFree(world, next) && !items.get(next)?.harmful) ??
    around.nearest((next) => isFree(world, next));
  if (cell === undefined) inflict(world, hero, { name: 'phasing', turns: 1 });
  else moveTo(world, hero, cell, true);
}
