import type { Random } from '../../../core/random.ts';
import type { Gait, ItemKind, MonsterKind, StatusKind, Terrain, Weapon } from '../content/kinds.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { How, MonsterView, Status } from '../schemas.ts';
import { type Grid, OFF_BOARD } from './grid.ts';
import type { Paths } from './paths.ts';
import type { Witness } from './witness.ts';

interface Body {
  cell: number;
  hp: number;
  maxHp: number;
  statuses: readonly Status[];
  weapon: ItemKind | null;
}

export interface Hero extends Body {
  readonly kind: null;
  level: number;
  xp: number;
  kills: number;
  inventory: Readonly<Record<string, number>>;
  sharpened: Readonly<Record<string, number>>;
  /** Healing from exploration that does not yet make a whole HP. */
  vigour: number;
}

export interface Monster extends Body {
  readonly kind: MonsterKind;
  /** Its own stream, so that what happens out of sight changes nothing in sight. */
  readonly random: Random;
  /** Unique on its level. */
  readonly serial: number;
  /** The serial of the monster that raised it. */
  master: number | null;
  xp: number;
  state: MonsterView['state'];
  /** Turns for which it will go on hunting without a sight of the hero. */
  patience: number;
  cooldown: number;
  aim: readonly number[] | null;
  potions: number;
}

export type Creature = Hero | Monster;

export interface Cause {
  readonly how: How;
  readonly by: Creature | null;
}

/** One level in play. Its readonly collections are replaced, never changed, so that copies can share them. */
export interface World {
  readonly rules: RuleSet;
  readonly grid: Grid;
  readonly paths: Paths;
  readonly random: Random;
  readonly hero: Hero;
  terrain: readonly Terrain[];
  items: ReadonlyMap<number, ItemKind>;
  monsters: readonly Monster[];
  readonly occupants: Map<number, Monster>;
  serials: number;
  /** Null in a world built from a view, where all is in sight and nothing is told. */
  witness: Witness | null;
  /** How the hero has left the level. */
  exit: 'stairs' | 'chasm' | 'won' | 'died' | null;
  killedBy: Cause | null;
}

export function newHero({ hero }: RuleSet): Hero {
  return {
    kind: null,
    cell: OFF_BOARD,
    hp: hero.hp,
    maxHp: hero.hp,
    statuses: [],
    weapon: null,
    level: 1,
    xp: 0,
    kills: 0,
    inventory: {},
    sharpened: {},
    vigour: 0,
  };
}

export function addMonster(world: World, kind: MonsterKind, cell: number, random: Random): Monster {
  const monster = newMonster(kind, cell, random, ++world.serials);
  world.monsters = [...world.monsters, monster];
  world.occupants.set(cell, monster);
  return monster;
}

export function newMonster(kind: MonsterKind, cell: number, random: Random, serial: number): Monster {
  return {
    kind,
    cell,
    hp: kind.hp,
    maxHp: kind.hp,
    statuses: [],
    weapon: null,
    random,
    serial,
    master: null,
    xp: kind.xp,
    state: 'wandering',
    patience: 0,
    cooldown: 0,
    aim: null,
    potions: 0,
  };
}

export function creatureAt(world: World, cell: number): Creature | undefined {
  return cell === world.hero.cell ? world.hero : world.occupants.get(cell);
}

export function anyStatus(rules: RuleSet, statuses: readonly Status[], trait: keyof StatusKind): boolean {
  return statuses.length > 0 && statuses.some(({ name }) => rules.statuses.get(name)![trait]);
}

export function canCross({ footing }: Terrain, gait: Gait): boolean {
  return footing === 'ground' || gait === 'phase' || (gait === 'fly' && footing === 'air');
}

export function gaitOf({ rules }: World, { kind, statuses }: Creature): Gait {
  return anyStatus(rules, statuses, 'passesWalls') ? 'phase' : (kind?.gait ?? 'walk');
}

export function isFree(world: World, cell: number, gait: Gait = 'walk'): boolean {
  return cell !== OFF_BOARD && canCross(world.terrain[cell]!, gait) && !creatureAt(world, cell);
}

export function isRock(world: World, cell: number): boolean {
  return cell === OFF_BOARD || world.terrain[cell]!.footing === 'rock';
}

/** A monster sees the hero exactly when he sees it. */
export function inSight(world: World, cell: number): boolean {
  return world.witness?.sees(cell) ?? true;
}

export function setItem(world: World, cell: number, item: ItemKind | null): void {
  const items = new Map(world.items);
  if (item) items.set(cell, item);
  else items.delete(cell);
  world.items = items;
}

/** What the hero's level adds to his blows and throws. */
export function strength({ growth }: RuleSet, level: number): number {
  return growth ? Math.floor(level / growth.levelsPerDamage) : 0;
}

export function weaponOf({ weapon }: Creature): Weapon | undefined {
  return weapon?.weapon;
}

export function damageOf(rules: RuleSet, creature: Creature): number {
  const { kind, weapon } = creature;
  const edge = weaponOf(creature)?.damage ?? 0;
  if (kind) return kind.damage === 'hp' ? creature.hp : kind.damage + Math.ceil(edge / 2);
  return weapon ? edge + (creature.sharpened[weapon.glyph] ?? 0) + strength(rules, creature.level) : 0;
}
