import type { Status, StatusName } from '../schemas.ts';
import { anyStatus, type Creature, type World } from './world.ts';

export function inflict(world: World, creature: Creature, status: Status): void {
  const { holds } = world.rules.statuses.get(status.name)!;
  const isWarded = creature.statuses.some(
    ({ name }) => world.rules.statuses.get(name)!.wardsOff === status.name,
  );
  if (creature.hp <= 0 || isWarded || creature.kind?.immune?.includes(status.name)) return;
  const others = creature.statuses.filter(({ name }) => name !== status.name);
  const isNew = others.length === creature.statuses.length;
  if (!isNew && holds) return;
  creature.statuses = [...others, status];
  if (holds && creature.kind) creature.aim = null;
  if (isNew) world.witness?.status(creature, status.name, true);
}

export function lift(world: World, creature: Creature, lifted: StatusName): void {
  if (!creature.statuses.some(({ name }) => name === lifted)) return;
  creature.statuses = creature.statuses.filter(({ name }) => name !== lifted);
  world.witness?.status(creature, lifted, false);
  const { leaves } = world.rules.statuses.get(lifted)!;
  if (leaves) inflict(world, creature, leaves);
}

/** Ends a creature's turn. Only statuses that it had at the start, which are `older`, take their toll. */
export function wearOff(world: World, creature: Creature, older: readonly Status[]): void {
  for (const status of older) {
    if (creature.hp <= 0 || !creature.statuses.includes(status)) continue;
    const { name, turns } = status;
    const { drains } = world.rules.statuses.get(name)!;
    if (drains && creature.hp > 1) {
      const damage = Math.min(drains, creature.hp - 1);
      creature.hp -= damage;
      world.witness?.hit(creature, damage, { how: 'poison', by: null });
    }
    if (turns === 1 || (drains && creature.hp === 1)) lift(world, creature, name);
    else if (turns !== null) {
      creature.statuses = creature.statuses.map((old) => (old === status ? { name, turns: turns - 1 } : old));
    }
  }
}

export function isHelpless({ rules }: World, creature: Creature): boolean {
  return (
    (creature.kind !== null && creature.state === 'asleep') || anyStatus(rules, creature.statuses, 'exposes')
  );
}
