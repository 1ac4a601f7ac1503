import { DIRECTIONS, type Direction } from '../../../../core/grid.ts';
import { HEALING } from '../../engine/glyphs.ts';
import { least } from '../../engine/grid.ts';
import { victimsOf } from '../../engine/melee.ts';
import { anyStatus, damageOf, type Monster, type World } from '../../engine/world.ts';
import type { Action } from '../../schemas.ts';
import { isSafeGround, isStairs, routeTo } from '../../travel.ts';
import { stepTo, WAIT } from './decision.ts';

/** Where to be during a fight: at the foe, on a cell that is good to defend, or down the stairs. */
export type Stance = { readonly type: 'charge' } | { readonly type: 'hold' | 'flee'; readonly cell: number };

const FARTHEST_FOE = 30;

export const CHARGE: Stance = { type: 'charge' };
export const DRINK: Action = { type: 'use', item: HEALING };

export function isAimedAt({ monsters }: World, cell: number): boolean {
  return monsters.some(({ aim }) => aim?.includes(cell));
}

/** A fair move without any thought. Fights are played out with it, so it must be cheap. */
export function reflex(world: World, stance: Stance): Action {
  const { hero, grid } = world;
  const isOpen = (cell: number): boolean => isSafeGround(world, cell) && !isAimedAt(world, cell);
  if (stance.type === 'flee' && isStairs(world, hero.cell)) return { type: 'descend' };
  if (isAimedAt(world, hero.cell)) {
    const refuge = least(grid.neighbours(hero.cell).filter(isOpen), (cell) => blowsAt(world, cell));
    if (refuge !== undefined) return stepTo(world, refuge);
  }
  if (hero.inventory[HEALING] && hero.hp <= blowsAt(world, hero.cell) + 1) return DRINK;
  if (stance.type !== 'charge' && hero.cell !== stance.cell) {
    const flood = world.paths.from(hero.cell, world.terrain, 'walk');
    const cell = flood.stepsTo(stance.cell) < Infinity ? flood.firstStep(stance.cell) : hero.cell;
    if (isOpen(cell)) return stepTo(world, cell);
  }
  const dir = bestBlow(world);
  if (dir) return { type: 'move', dir };
  const isComing = (monster: Monster): boolean =>
    closesIn(world, monster) &&
    grid.distance(monster.cell, hero.cell) <= (stance.type === 'hold' ? 8 : 1 + (monster.kind.speed ?? 1));
  return world.monsters.some(isComing) ? WAIT : approach(world);
}

function bestBlow(world: World): Direction | undefined {
  return least(DIRECTIONS, (direction) => {
    const victims = victimsOf(world, direction);
    if (victims.length === 0 || victims.some(({ kind }) => kind.special?.fatal)) return Infinity;
    let worth = 0;
    for (const victim of victims) worth += damageOf(world.rules, victim) / victim.hp;
    return -worth;
  });
}

/** A step towards the nearest monster, or a wait if that would be onto a marked cell. */
function approach(world: World): Action {
  const { hero, monsters, paths, terrain } = world;
  const flood = paths.from(hero.cell, terrain, 'walk');
  const nearest = least(monsters, ({ cell }) => flood.stepsTo(cell, FARTHEST_FOE));
  if (!nearest) return WAIT;
  const direct = flood.firstStep(nearest.cell);
  const cell = isSafeGround(world, direct)
    ? direct
    : routeTo(world, (next) => world.grid.distance(next, nearest.cell) === 1)?.[0];
  return cell === undefined || isAimedAt(world, cell) ? WAIT : stepTo(world, cell);
}

function closesIn({ rules }: World, { state, kind, statuses }: Monster): boolean {
  return state === 'hunting' && !kind.shoots && !kind.summons && !anyStatus(rules, statuses, 'holds');
}

/** The most that the hero could lose there next turn. */
function blowsAt({ monsters, grid, rules }: World, cell: number): number {
  let total = 0;
  for (const monster of monsters) {
    const { kind, aim, state, statuses } = monster;
    if (state !== 'hunting' || anyStatus(rules, statuses, 'holds')) continue;
    if (aim) total += aim.includes(cell) ? kind.special!.damage : 0;
    else if (grid.distance(monster.cell, cell) <= (kind.speed ?? 1)) total += damageOf(rules, monster);
    else if (kind.shoots && grid.inLine(monster.cell, cell)) total += kind.shoots.damage;
  }
  return total;
}
