import FlatQueue from 'flatqueue';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import type { Action } from '../../schemas.ts';
import { trialCopy } from '../../world/copies.ts';
import { HEALING } from '../../world/glyphs.ts';
import { isBlocked, playTurn } from '../../world/turn.ts';
import type { World } from '../../world/world.ts';
import { WAIT } from './decision.ts';
import { DRINK } from './reflex.ts';

export const FORESIGHT = 9;
/** Turns that may be tried in one search. */
const EFFORT = 500;
const STEPS_PER_HP = 3;

/** The first of these actions, or else of any, after which the hero can stay alive for longest. */
export function safeAction(world: World, wished: Action): Action {
  for (let turns = FORESIGHT; turns > 0; turns -= 4) {
    const budget = { left: EFFORT };
    for (const action of [wished, ...optionsIn(world)]) {
      const next = after(world, action);
      if (!mightBeBitten(world, next) && lasts(next, turns - 1, budget)) return action;
    }
  }
  return wished;
}

/**
 * The first action of a way to `goal` past the dragons, by best-first search. They are as fast as the hero,
 * so he gets by only if he first draws them round a wall or out to one side.
 */
export function wayPast(start: World, goal: number): Action | undefined {
  const toGoal = start.paths.from(goal, start.terrain, 'fly');
  const queue = new FlatQueue<{ world: World; first?: Action; turns: number }>();
  const seen = new Set<string>();
  const budget = { left: EFFORT };
  queue.push({ world: start, turns: 0 }, 0);
  for (let node = queue.pop(); node && budget.left > 0; node = queue.pop()) {
    for (const action of optionsIn(node.world)) {
      budget.left--;
      const world = after(node.world, action);
      const { hero, monsters } = world;
      const key = [hero.cell, hero.hp, ...monsters.map(({ kind, cell }) => kind.senses && cell)].join();
      if (world.exit || seen.has(key) || (!node.first && mightBeBitten(start, world))) continue;
      seen.add(key);
      const [first, turns] = [node.first ?? action, node.turns + 1];
      if (hero.cell === goal && lasts(world, FORESIGHT, budget)) return first;
      queue.push(
        { world, first, turns },
        turns + 2 * toGoal.stepsTo(hero.cell) - STEPS_PER_HP * Math.min(hero.hp, start.hero.hp),
      );
    }
  }
}

function after(before: World, action: Action): World {
  const world = trialCopy(before, new Random(before.hero.cell));
  playTurn(world, action);
  return world;
}

function lasts(world: World, turns: number, budget: { left: number }): boolean {
  if (world.exit || budget.left-- <= 0) return false;
  const isChased = world.monsters.some(({ state }) => state === 'hunting');
  return (
    turns === 0 ||
    !isChased ||
    optionsIn(world).some((action) => lasts(after(world, action), turns - 1, budget))
  );
}

/** Where a wanderer goes is luck, so none that could kill may start its move beside the hero. */
function mightBeBitten({ monsters, grid, rules }: World, after: World): boolean {
  const { hero } = after;
  const isAlive = (serial: number): boolean => after.monsters.some((other) => other.serial === serial);
  const biters = monsters.filter(
    ({ kind, cell, serial }) => !kind.senses && grid.distance(cell, hero.cell) === 1 && isAlive(serial),
  );
  return rules.monstersMove && biters.reduce((sum, { hp }) => sum + hp, 0) >= hero.hp;
}

/** Those that lead away from the chasers come first. */
function optionsIn(world: World): Action[] {
  const { grid, hero, monsters } = world;
  const room = (cell: number): number =>
    Math.min(
      grid.size,
      ...monsters.map((other) => (other.kind.senses ? grid.distance(other.cell, cell) : grid.size)),
    );
  const moves = DIRECTIONS.filter((dir) => !isBlocked(world, dir))
    .sort((a, b) => room(grid.step(hero.cell, b)) - room(grid.step(hero.cell, a)))
    .map((dir): Action => ({ type: 'move', dir }));
  return [...moves, WAIT, ...(hero.inventory[HEALING] ? [DRINK] : [])];
}
