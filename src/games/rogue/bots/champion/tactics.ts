import { DIRECTIONS } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import { HEALING } from '../../engine/glyphs.ts';
import { least } from '../../engine/grid.ts';
import { copyOf } from '../../engine/load.ts';
import { isBlocked, playTurn } from '../../engine/turn.ts';
import { anyStatus, damageOf, type World } from '../../engine/world.ts';
import type { Action } from '../../schemas.ts';
import { isEnclosed, isStairs, routeTo } from '../../travel.ts';
import { type Decision, WAIT } from './decision.ts';
import { CHARGE, isAimedAt, reflex, type Stance } from './reflex.ts';

const HORIZON = 16;
// All costs are in HP.
const TURN_COST = 0.1;
const DEATH_COST = 1000;
/** A tactic that costs no more than this is not worth a second thought. */
const TRIFLE = 1;
/** Leaving a level early forgoes its items and experience. */
const FLIGHT_COST = 1.1;
const FARTHEST_REFUGE = 7;

/** A first action, and how to go on after it. */
interface Tactic {
  readonly action: Action;
  readonly stance: Stance;
}

export interface Situation {
  readonly world: World;
  /** Whether the monster at a cell is in sight, and not only remembered. */
  canTarget(cell: number): boolean;
  /** What any other tactic must save over the obvious one. It keeps a clever tactic from being put off for ever. */
  readonly impatience: number;
}

/** Plays each candidate out to the end of the fight, and takes the one that costs least. */
export function fight(situation: Situation): Decision {
  const { world } = situation;
  const obvious: Tactic = { action: reflex(world, CHARGE), stance: CHARGE };
  let [best, bestCost] = [obvious, costOf(world, obvious) - situation.impatience];
  for (const tactic of bestCost > TRIFLE ? alternatives(situation, bestCost) : []) {
    if (tactic.stance === CHARGE && JSON.stringify(tactic.action) === JSON.stringify(obvious.action))
      continue;
    const cost = costOf(world, tactic);
    if (cost < bestCost) [best, bestCost] = [tactic, cost];
  }
  return { world, action: best.action, why: reasonFor(world, best, bestCost) };
}

/** The cost of the fight if the hero just wades in. */
export function costOfCharging(world: World): number {
  return costOf(world, { action: reflex(world, CHARGE), stance: CHARGE });
}

function alternatives({ world, canTarget }: Situation, costToBeat: number): Tactic[] {
  const { hero, rules, monsters, grid } = world;
  const actions: Action[] = [WAIT];
  for (const dir of DIRECTIONS) if (!isBlocked(world, dir)) actions.push({ type: 'move', dir });
  const targets = monsters.filter(({ cell }) => canTarget(cell)).slice(0, 4);
  for (const item of Object.keys(hero.inventory)) {
    const { use, weapon } = rules.items.get(item)!;
    if (weapon ? item === hero.weapon?.glyph : priceOf(world, item) >= costToBeat) continue;
    if (use?.verb !== 'throw') actions.push({ type: 'use', item });
    else for (const { cell } of targets) actions.push({ type: 'use', item, target: grid.point(cell) });
  }

  const stances: Stance[] = [];
  const isRefuge = (cell: number): boolean =>
    isEnclosed(world, cell) &&
    monsters.every((other) => grid.distance(other.cell, cell) > grid.distance(hero.cell, cell));
  const refuge = isRefuge(hero.cell) ? [hero.cell] : routeTo(world, isRefuge);
  if (refuge && refuge.length <= FARTHEST_REFUGE) stances.push({ type: 'hold', cell: refuge.at(-1)! });
  if (costToBeat > FLIGHT_COST * hero.maxHp) {
    const way = isStairs(world, hero.cell) ? [hero.cell] : routeTo(world, (cell) => isStairs(world, cell));
    if (way) stances.push({ type: 'flee', cell: way.at(-1)! });
  }
  return [
    ...actions.map((action) => ({ action, stance: CHARGE })),
    ...stances.map((stance) => ({ action: reflex(world, stance), stance })),
  ];
}

function priceOf({ hero, monsters, rules }: World, item: string): number {
  // Nothing is worth keeping past the last fight.
  const thrift = monsters.some(({ kind }) => kind.guards) && item !== HEALING ? 0.2 : 1;
  return (rules.items.get(item)!.worth ?? Infinity) * hero.maxHp * thrift;
}

function costOf(start: World, { action, stance }: Tactic): number {
  const world = copyOf(start, new Random(start.hero.xp));
  const { hero } = world;
  let turns = 0;
  if (playTurn(world, action)) return Infinity;
  while (++turns < HORIZON && !world.exit && world.monsters.length > 0)
    playTurn(world, reflex(world, stance));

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
  if (world.exit) return cost + FLIGHT_COST * hero.maxHp + (world.exit === 'chasm' ? hero.maxHp : 0);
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

function reasonFor(world: World, { action, stance }: Tactic, cost: number): string {
  const { hero, monsters, grid } = world;
  if (cost > DEATH_COST / 2) return 'it looks grim, and this holds out longest';
  if (stance.type === 'flee') return 'this fight is not worth it, so make for the stairs';
  if (stance.type === 'hold') return 'meet them in a narrow place';
  if (
    action.type === 'move' &&
    isAimedAt(world, hero.cell) &&
    !world.occupants.has(grid.step(hero.cell, action.dir))
  ) {
    return 'your cell is about to be hit';
  }
  const nearest = least(monsters, ({ cell }) => grid.distance(cell, hero.cell))!;
  if (nearest.state === 'asleep') return `catch the ${nearest.kind.name} while it sleeps`;
  if (action.type === 'wait') return `let the ${nearest.kind.name} make the next move`;
  return `it is the cheapest way found to beat the ${nearest.kind.name}${monsters.length > 1 ? ' and the rest' : ''}`;
}
