import { DIRECTIONS } from '../../../../core/grid.ts';
import type { StatusKind } from '../../content/kinds.ts';
import type { Action } from '../../schemas.ts';
import { isSafeGround, isStairs, routeTo } from '../../world/travel.ts';
import { isBlocked } from '../../world/turn.ts';
import { anyStatus, gaitOf, isRock, type World } from '../../world/world.ts';
import { FLIGHT_COST, priceOf } from './costs.ts';
import { WAIT } from './decision.ts';
import { CHARGE, KITE, reflex, type Stance } from './reflex.ts';

const MOST_TARGETS = 4;
const REFUGES = { most: 5, farthest: 9 };

/** A first action, and how to go on after it. */
export interface Tactic {
  readonly action: Action;
  readonly stance: Stance;
}

export function tacticOf(world: World, stance: Stance): Tactic {
  return { action: reflex(world, stance), stance };
}

/** Every step, weapon and item that costs less than `costToBeat`, with each near target for what is thrown. */
export function firstActions(
  world: World,
  canTarget: (cell: number) => boolean,
  costToBeat: number,
): Action[] {
  const { hero, rules, monsters, grid } = world;
  const actions: Action[] = [WAIT];
  for (const dir of DIRECTIONS) if (!isBlocked(world, dir)) actions.push({ type: 'move', dir });
  const targets = monsters.filter(({ cell }) => canTarget(cell)).slice(0, MOST_TARGETS);
  for (const item of Object.keys(hero.inventory)) {
    const { use, weapon } = rules.items.get(item)!;
    if (weapon ? item === hero.weapon?.glyph : priceOf(world, item) >= costToBeat) continue;
    if (use?.verb !== 'throw') actions.push({ type: 'use', item });
    else for (const { cell } of targets) actions.push({ type: 'use', item, target: grid.point(cell) });
  }
  return actions;
}

/** The ways to fight on from the spot after this action. Against one monster, kiting needs frost or poison. */
export function stancesAfter(world: World, action: Action): Stance[] {
  const { hero, rules, monsters } = world;
  const used = action.type === 'use' ? rules.items.get(action.item) : undefined;
  const mayKite =
    monsters.length > 1 ||
    (used?.weapon ?? hero.weapon?.weapon)?.inflicts ||
    monsters.some(({ statuses }) => anyStatus(rules, statuses, 'drains')) ||
    (used && givesStatus(world, used.glyph, 'drains'));
  return mayKite ? [CHARGE, KITE] : [CHARGE];
}

/** The places other than the foe to make for: passages, corners, and in a costly fight the stairs. */
export function retreats(world: World, costToBeat: number): Stance[] {
  const { hero, monsters, grid, paths } = world;
  const stances: Stance[] = [];
  const isRefuge = (cell: number): boolean =>
    grid.neighbours(cell).filter((next) => !isRock(world, next)).length <= 2 &&
    monsters.every((other) => grid.distance(other.cell, cell) > grid.distance(hero.cell, cell));
  paths.scratch
    .from(hero.cell, (cell) => isSafeGround(world, cell))
    .nearest(
      (cell) => isRefuge(cell) && stances.push({ type: 'hold', cell }) === REFUGES.most,
      REFUGES.farthest,
    );
  if (costToBeat > FLIGHT_COST * hero.maxHp) {
    const way = isStairs(world, hero.cell) ? [hero.cell] : routeTo(world, (cell) => isStairs(world, cell));
    if (way) stances.push({ type: 'flee', cell: way.at(-1)! });
  }
  return stances;
}

/** A dash through the rock for the stairs, with a potion for it if need be. */
export function dashesThroughRock(world: World, costToBeat: number): Tactic[] {
  const { hero, terrain } = world;
  if (costToBeat <= FLIGHT_COST * hero.maxHp) return [];
  const stance: Stance = { type: 'flee', cell: terrain.findIndex((_, cell) => isStairs(world, cell)) };
  if (stance.cell < 0) return [];
  if (gaitOf(world, hero) === 'phase') return [tacticOf(world, stance)];
  return Object.keys(hero.inventory)
    .filter((item) => givesStatus(world, item, 'passesWalls'))
    .map((item) => ({ action: { type: 'use', item }, stance }));
}

function givesStatus({ rules }: World, item: string, trait: keyof StatusKind): boolean {
  const effects = rules.items.get(item)!.use?.effects ?? [];
  return effects.some((effect) => effect.type === 'status' && anyStatus(rules, [effect.status], trait));
}
