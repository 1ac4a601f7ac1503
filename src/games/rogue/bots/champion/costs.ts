// All costs are in HP.
import { HEALING } from '../../engine/glyphs.ts';
import { anyStatus, damageOf, type World } from '../../engine/world.ts';

const TURN_COST = 0.1;
export const DEATH_COST = 1000;
/** Leaving a level early forgoes its items and experience. This is a share of full HP. */
export const FLIGHT_COST = 1.1;

export function priceOf({ hero, monsters, rules }: World, item: string): number {
  // Nothing is worth keeping past the last fight.
  const thrift = monsters.some(({ kind }) => kind.guards) && item !== HEALING ? 0.2 : 1;
  return (rules.items.get(item)!.worth ?? Infinity) * hero.maxHp * thrift;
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
  if (world.exit === 'died') return DEATH_COST - turns * 5 + unfinished(world);
  if (world.exit === 'won') return -DEATH_COST;
  if (world.exit) return cost + flightCost * hero.maxHp + (world.exit === 'chasm' ? hero.maxHp : 0);
  return cost + unfinished(world);
}

/** Zero or less: the last HP are worth more than the first. */
function peril(hp: number, { hero }: World): number {
  return Math.min(0, hp - hero.maxHp * 0.3);
}

/** A guess at what the monsters that are left will yet cost. */
function unfinished({ monsters, rules, hero }: World): number {
  const blow = damageOf(rules, hero);
  return monsters.reduce((sum, monster) => sum + 1 + (0.8 * damageOf(rules, monster) * monster.hp) / blow, 0);
}
