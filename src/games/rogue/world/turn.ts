import { isRefusal, type Refusal } from '../../../core/game.ts';
import { DIRECTIONS, type Direction } from '../../../core/grid.ts';
import type { Action } from '../schemas.ts';
import { STAIRS } from './glyphs.ts';
import { OFF_BOARD } from './grid.ts';
import { deedForUse, pickUp } from './items.ts';
import { strike, trample, victimsOf } from './melee.ts';
import { monsterTurn } from './monster-turn.ts';
import { moveTo, setDown } from './motion.ts';
import { spawn } from './spawning.ts';
import { wearOff } from './statuses.ts';
import { anyStatus, gaitOf, isRock, type World, weaponOf } from './world.ts';

/** The hero's action and the world's answer. */
export function playTurn(world: World, action: Action): Refusal | undefined {
  const { hero } = world;
  const deed = deedFor(world, action);
  if (isRefusal(deed)) return deed;
  const { statuses } = hero;
  const isHeld = anyStatus(world.rules, statuses, 'holds');
  const isSlow =
    !isHeld && action.type === 'move' && weaponOf(hero)?.slow && victimsOf(world, action.dir).length > 0;
  if (!isHeld) deed();
  if (world.exit) return;
  wearOff(world, hero, statuses);
  setDown(world);
  pickUp(world);
  world.witness?.look();

  monstersAct(world, false);
  if (isSlow) monstersAct(world, true);
  if (!world.exit) spawn(world);
  world.witness?.look();
}

/** The actions that use no item. The order numbers a learning bot's choices. */
export const PLAIN_ACTIONS: readonly Action[] = [
  ...DIRECTIONS.map((dir) => ({ type: 'move' as const, dir })),
  { type: 'wait' },
  { type: 'descend' },
];

/** A throw is listed for each cell that it can be aimed at, and once with no target. */
export function legalActions(world: World): Action[] {
  const { hero, rules, grid, witness } = world;
  const uses = Object.keys(hero.inventory)
    .sort()
    .flatMap((item): Action[] => {
      const isThrown = rules.items.get(item)!.use?.verb === 'throw';
      const cells = isThrown ? [...(witness?.visible ?? world.terrain.keys())].sort((a, b) => a - b) : [];
      return [
        { type: 'use', item },
        ...cells.map((cell) => ({ type: 'use' as const, item, target: grid.point(cell) })),
      ];
    });
  const all = [...PLAIN_ACTIONS.map((action) => ({ ...action })), ...uses];
  return all.filter((action) => !isRefusal(deedFor(world, action)));
}

/** Checks an action, and gives what carries it out. */
function deedFor(world: World, action: Action): (() => void) | Refusal {
  switch (action.type) {
    case 'wait':
      return () => {};
    case 'move':
      return () => advance(world, action.dir);
    case 'use':
      return deedForUse(world, action.item, action.target);
    case 'descend':
      if (world.terrain[world.hero.cell]!.glyph !== STAIRS) return { refused: 'there are no stairs here' };
      return () => {
        world.exit = 'stairs';
      };
  }
}

function advance(world: World, direction: Direction): void {
  const { hero, grid } = world;
  const weapon = weaponOf(hero);
  const victims = victimsOf(world, direction);
  for (const victim of victims) {
    if (!weapon) trample(world, victim);
    else if (victim.hp > 0 && hero.hp > 0) strike(world, victim, weapon, direction);
  }
  if (victims.length > 0) return;
  if (isBlocked(world, direction)) world.witness?.did('blocked', hero);
  else moveTo(world, hero, grid.step(hero.cell, direction));
}

/** Whether a move this way would only bump into the edge or a wall. */
export function isBlocked(world: World, direction: Direction): boolean {
  const { grid, hero, occupants } = world;
  const cell = grid.step(hero.cell, direction);
  return (
    cell === OFF_BOARD || (isRock(world, cell) && gaitOf(world, hero) !== 'phase' && !occupants.has(cell))
  );
}

/** In an extra round, an attack that was just announced waits: the hero always gets a move to dodge it. */
function monstersAct(world: World, isExtra: boolean): void {
  if (!world.rules.monstersMove) return;
  for (const monster of world.monsters) {
    if (world.exit) return;
    if (monster.hp > 0 && !(isExtra && monster.aim)) monsterTurn(world, monster);
  }
}
