import { DIRECTIONS, type Direction } from '../../../../core/grid.ts';
import type { Action } from '../../schemas.ts';
import { HEALING } from '../../world/glyphs.ts';
import { least } from '../../world/least.ts';
import { victimsOf } from '../../world/melee.ts';
import { hasClearShot } from '../../world/specials.ts';
import { isSafeGround, isStairs, routeTo } from '../../world/travel.ts';
import {
  anyStatus,
  damageOf,
  gaitOf,
  isFree,
  type Monster,
  type World,
  weaponOf,
} from '../../world/world.ts';
import { stepTo, WAIT } from './decision.ts';
import { kitingStep } from './kiting.ts';
import { blowsAt, isAimedAt } from './threats.ts';

/** How to fight: toe to toe, backing away between blows, on a cell that is good to defend, or not at all. */
export type Stance =
  { readonly type: 'charge' | 'kite' } | { readonly type: 'hold' | 'flee'; readonly cell: number };

const FARTHEST_FOE = 30;
/** To go and meet a hunter that is this near would only wake others. */
const WORTH_WAITING_FOR = 9;

export const CHARGE: Stance = { type: 'charge' };
export const KITE: Stance = { type: 'kite' };
export const DRINK: Action = { type: 'use', item: HEALING };

/** A fair move without any thought. Fights are played out with it, so it must be cheap. */
export function reflex(world: World, stance: Stance): Action {
  const { hero, grid } = world;
  const isOpen = (cell: number): boolean => isSafeGround(world, cell) && !isAimedAt(world, cell);
  if (stance.type === 'flee' && isStairs(world, hero.cell)) return { type: 'descend' };
  if (isAimedAt(world, hero.cell)) {
    const refuge = least(grid.neighbours(hero.cell).filter(isOpen), (cell) => blowsAt(world, cell));
    if (refuge !== undefined) return stepTo(world, refuge);
  }
  const dir = bestBlow(world);
  const backwards = stance.type === 'kite' ? kitingStep(world, dir) : undefined;
  const rounds = dir && weaponOf(hero)?.slow ? 2 : 1;
  if (hero.inventory[HEALING] && hero.hp <= rounds * blowsAt(world, backwards ?? hero.cell) + 1) return DRINK;
  if (backwards !== undefined) return stepTo(world, backwards);
  if ('cell' in stance && hero.cell !== stance.cell) {
    const gait = gaitOf(world, hero);
    const flood = world.paths.from(hero.cell, world.terrain, gait);
    const cell = flood.stepsTo(stance.cell) < Infinity ? flood.firstStep(stance.cell) : hero.cell;
    if (gait === 'phase' ? isFree(world, cell, gait) : isOpen(cell)) return stepTo(world, cell);
  }
  if (dir) return { type: 'move', dir };
  const isComing = (monster: Monster): boolean =>
    closesIn(world, monster, stance) && grid.distance(monster.cell, hero.cell) <= WORTH_WAITING_FOR;
  return world.monsters.some(isComing) ? WAIT : approach(world);
}

function bestBlow(world: World): Direction | undefined {
  const { monsters, grid, hero } = world;
  if (monsters.every(({ cell }) => grid.distance(cell, hero.cell) > 2)) return undefined;
  return least(DIRECTIONS, (direction) => {
    const victims = victimsOf(world, direction);
    if (victims.length === 0 || victims.some(({ kind }) => kind.special?.fatal)) return Infinity;
    let worth = 0;
    for (const victim of victims) worth += damageOf(world.rules, victim) / victim.hp;
    return -worth;
  });
}

/** A step towards the nearest monster, out of the line of fire if it can be, or a wait if the way is marked. */
function approach(world: World): Action {
  const { hero, monsters, paths, terrain, grid } = world;
  const flood = paths.from(hero.cell, terrain, 'walk');
  const nearest = least(monsters, ({ cell }) => flood.stepsTo(cell, FARTHEST_FOE));
  if (!nearest) return WAIT;
  const direct = flood.firstStep(nearest.cell);
  const cell = isSafeGround(world, direct)
    ? direct
    : routeTo(world, (next) => grid.distance(next, nearest.cell) === 1)?.[0];
  if (cell === undefined) return WAIT;
  if (blowsAt(world, cell) === 0) return stepTo(world, cell);
  const steps = flood.stepsTo(nearest.cell);
  const isOpenField = steps === grid.distance(hero.cell, nearest.cell);
  const aside = grid
    .neighbours(hero.cell)
    .find(
      (next) =>
        isOpenField &&
        grid.distance(next, nearest.cell) < steps &&
        isSafeGround(world, next) &&
        blowsAt(world, next) === 0,
    );
  return aside === undefined && isAimedAt(world, cell) ? WAIT : stepTo(world, aside ?? cell);
}

/** An archer comes nearer only while it has no shot. */
function closesIn(world: World, { state, kind, statuses, cell }: Monster, stance: Stance): boolean {
  if (state !== 'hunting' || kind.summons || anyStatus(world.rules, statuses, 'holds')) return false;
  return !kind.shoots || (stance.type === 'hold' && !hasClearShot(world, cell, kind.shoots.range));
}
