import { DIRECTIONS } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import { least } from '../../engine/grid.ts';
import { copyOf } from '../../engine/load.ts';
import { isBlocked, playTurn } from '../../engine/turn.ts';
import type { World } from '../../engine/world.ts';
import type { Action } from '../../schemas.ts';
import { isEnclosed, isStairs, routeTo } from '../../travel.ts';
import { costBetween, DEATH_COST, FLIGHT_COST, priceOf } from './costs.ts';
import { type Decision, WAIT } from './decision.ts';
import { CHARGE, isAimedAt, reflex, type Stance } from './reflex.ts';

const HORIZON = 16;
/** A tactic that costs no more than this is not worth a second thought. */
const TRIFLE = 1;
const FARTHEST_REFUGE = 7;
/** As a share of full HP, by the square of the turns wasted: in the end it would rather die than dance on. */
const IMPATIENCE = 0.004;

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

export function impatienceAfter(stalled: number, { hero }: World): number {
  const wasted = Math.max(0, stalled - 4);
  return wasted * wasted * IMPATIENCE * hero.maxHp;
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
  return { world, action: best.action, why: reasonFor(world, best, bestCost), isFight: true };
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
  return [
    ...actions.map((action) => ({ action, stance: CHARGE })),
    ...retreats(world, costToBeat).map((stance) => ({ action: reflex(world, stance), stance })),
  ];
}

/** The places other than the foe to make for. */
export function retreats(world: World, costToBeat: number): Stance[] {
  const { hero, monsters, grid } = world;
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
  return stances;
}

export function costOf(start: World, { action, stance }: Tactic): number {
  const world = copyOf(start, new Random(start.hero.xp));
  let turns = 0;
  if (playTurn(world, action)) return Infinity;
  while (++turns < HORIZON && !world.exit && world.monsters.length > 0)
    playTurn(world, reflex(world, stance));
  return costBetween(start, world, turns);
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
