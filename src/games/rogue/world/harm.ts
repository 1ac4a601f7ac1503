import type { ItemKind, Special } from '../content/kinds.ts';
import type { RuleSet } from '../content/rule-set.ts';
import { HEALING, STAIRS } from './glyphs.ts';
import { inflict } from './statuses.ts';
import {
  anyStatus,
  type Cause,
  type Creature,
  creatureAt,
  type Hero,
  type Monster,
  setItem,
  type World,
} from './world.ts';

const PATIENCE = 12;

export function alert(monster: Monster): void {
  monster.state = 'hunting';
  monster.patience = PATIENCE;
}

export function harm(world: World, victim: Creature, damage: number, cause: Cause): void {
  if (victim.hp <= 0) return;
  victim.hp = Math.max(0, victim.hp - damage);
  world.witness?.hit(victim, damage, cause);
  if (victim.kind && victim.hp === 0) kill(world, victim, cause);
  else if (victim.kind) alert(victim);
  else if (victim.hp === 0) {
    world.exit = 'died';
    world.killedBy = cause;
    world.witness?.died(victim, cause.how, 0);
  }
}

export function heal(world: World, creature: Creature, most: number): void {
  const amount = Math.min(most, creature.maxHp - creature.hp);
  creature.hp += amount;
  if (amount > 0) world.witness?.healed(creature, amount);
}

/** Exploring heals and waiting does not, so there is never a reason to sit still. */
export function recover(
  rules: RuleSet,
  hero: Pick<Hero, 'hp' | 'maxHp' | 'statuses' | 'vigour'>,
  newCells: number,
): void {
  const { growth } = rules;
  if (!growth || anyStatus(rules, hero.statuses, 'drains')) return;
  hero.vigour += newCells * hero.maxHp;
  hero.hp = Math.min(hero.maxHp, hero.hp + Math.floor(hero.vigour / growth.cellsToHeal));
  hero.vigour %= growth.cellsToHeal;
}

/** The hero gains by every death, so that a monster lured into another's attack counts. */
export function kill(world: World, monster: Monster, cause: Cause): void {
  monster.hp = 0;
  world.monsters = world.monsters.filter((other) => other !== monster);
  world.occupants.delete(monster.cell);
  world.witness?.died(monster, cause.how, monster.xp);
  world.hero.kills++;
  gainExperience(world, monster.xp);

  if (monster.weapon) drop(world, monster, monster.weapon);
  for (let left = monster.potions; left > 0; left--) {
    if (!drop(world, monster, world.rules.items.get(HEALING)!)) break;
  }
  const { special, summons } = monster.kind;
  if (special?.fatal && cause.how !== 'fall') {
    strikeCells(world, monster, special, world.grid.square(monster.cell, special.length));
  }
  for (const minion of summons ? world.monsters : []) {
    if (minion.master === monster.serial && minion.hp > 0) kill(world, minion, { how: 'blow', by: null });
  }
}

/** Whether anyone was hit. */
export function strikeCells(world: World, by: Monster, special: Special, cells: readonly number[]): boolean {
  const { how, damage, inflicts } = special;
  world.witness?.area(how, by.cell, cells);
  const victims = cells.flatMap((cell) => creatureAt(world, cell) ?? []);
  for (const victim of victims) {
    harm(world, victim, damage, { how, by });
    if (inflicts) inflict(world, victim, inflicts);
  }
  return victims.length > 0;
}

/** Whether there was room for it. */
export function drop(world: World, owner: Monster, item: ItemKind): boolean {
  const { terrain, items, paths } = world;
  const cell = paths.scratch
    .from(owner.cell, (next) => terrain[next]!.footing !== 'rock')
    .nearest(
      (next) => terrain[next]!.footing === 'ground' && terrain[next]!.glyph !== STAIRS && !items.has(next),
    );
  if (cell === undefined) return false;
  setItem(world, cell, item);
  world.witness?.handled('drop', owner, item);
  return true;
}

function gainExperience(world: World, xp: number): void {
  const { hero } = world;
  const { growth } = world.rules;
  hero.xp += xp;
  while (growth && hero.hp > 0 && hero.xp >= (growth.xp[hero.level - 1] ?? Infinity)) {
    hero.level++;
    hero.maxHp += growth.hpPerLevel;
    hero.hp += growth.hpPerLevel;
    world.witness?.tell({ type: 'level-up', level: hero.level });
  }
}
