// All costs are in HP.
import { HEALING } from '../../world/glyphs.ts';
import { anyStatus, damageOf, type World } from '../../world/world.ts';

const TURN_COST = 0.03;
export const DEATH_COST = 1000;
/** Leaving a level early forgoes its items and experience. This is a share of full HP. */
export const FLIGHT_COST = 1.1;
/** With fewer bars of HP than this, potions included, the other items are not worth saving up. */
const AMPLE_BARS = 2;
/** To die later is better, up to so many turns. */
const LONGEST_LAST_STAND = 16;

export const isDeath = (cost: number): boolean => cost > DEATH_COST / 2;
export const isVictory = (cost: number): boolean => cost < -DEATH_COST / 2;

export function isLastFight({ monsters }: World): boolean {
  return monsters.some(({ kind }) => kind.guards);
}

/** An item is cheaper to use for a hero who is short of HP, or has many of it. */
export function priceOf(world: World, item: string): number {
  const { hero, rules } = world;
  const { worth = Infinity, bundle } = rules.items.get(item)!;
  if (item === HEALING) return worth * hero.maxHp;
  // Nothing is worth keeping past the last fight.
  if (isLastFight(world)) return 0.2 * worth * hero.maxHp;
  const bars = hero.hp / hero.maxHp + (hero.inventory[HEALING] ?? 0);
  const plenty = Math.max(1, (hero.inventory[item] ?? 0) / (bundle?.count ?? 1));
  return (worth * hero.maxHp * Math.min(1, Math.max(0.3, bars / AMPLE_BARS))) / Math.sqrt(plenty);
}

/** What has been lost between two moments of a fight, and what the rest of it looks like costing. */
export function costBetween(start: World, world: World, turns: number, flightCost = FLIGHT_COST): number {
  const { hero } = world;
  let cost =
    turns * TURN_COST + peril(start.hero.hp, start) - peril(hero.hp, start) + start.hero.hp - hero.hp;
  for (const { glyph: item, worth } of start.rules.items.values()) {
    if (worth === undefined) continue;
    const spent = (start.hero.inventory[item] ?? 0) - (hero.inventory[item] ?? 0);
    if (spent > 0) cost += spent * priceOf(start, item);
  }
  if (anyStatus(world.rules, hero.statuses, 'drains')) cost += Math.min(hero.hp, priceOf(start, HEALING));
  if (world.exit === 'died') return DEATH_COST - Math.min(turns, LONGEST_LAST_STAND) * 5 + unfinished(world);
  if (world.exit === 'won') return -DEATH_COST;
  if (world.exit) return cost + flightCost * hero.maxHp + (world.exit === 'chasm' ? hero.maxHp : 0);
  return cost + unfinished(world);
}

/** Zero or less: the last HP are worth more than the first. */
function peril(hp: number, { hero }: World): number {
  return Math.min(0, hp - hero.maxHp * 0.3);
}

/** A guess at what the monsters that are left will yet cost, with the best weapon that is not slow. */
function unfinished({ monsters, rules, hero }: World): number {
  let blow = 1;
  for (const glyph in hero.inventory) {
    const weapon = rules.items.get(glyph)!;
    if (weapon.weapon && !weapon.weapon.slow) blow = Math.max(blow, damageOf(rules, { ...hero, weapon }));
  }
  return monsters.reduce((sum, monster) => sum + 1 + (0.8 * damageOf(rules, monster) * monster.hp) / blow, 0);
}
