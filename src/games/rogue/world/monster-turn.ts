import { DIRECTIONS } from '../../../core/grid.ts';
import type { Flood } from './flood.ts';
import { alert, heal } from './harm.ts';
import { least } from './least.ts';
import { drinkIfHurt, loot } from './looting.ts';
import { hitHero } from './melee.ts';
import { moveTo } from './motion.ts';
import { hasClearShot, shoot, summon, takeAim, unleash } from './specials.ts';
import { wearOff } from './statuses.ts';
import { anyStatus, gaitOf, inSight, isFree, type Monster, type World } from './world.ts';

const LONGEST_CHASE = 30;
/** How many more steps a monster will take to get round its fellows. */
const DETOUR = 4;
const SUMMONER_DISTANCE = 5;

export function monsterTurn(world: World, monster: Monster): void {
  const { statuses, kind, cooldown, cell } = monster;
  if (kind.regenerates && !anyStatus(world.rules, statuses, 'stopsRegeneration'))
    heal(world, monster, kind.regenerates);
  if (!anyStatus(world.rules, statuses, 'holds')) {
    if (monster.aim && kind.special) unleash(world, monster, kind.special, monster.aim);
    else if (!isStartled(world, monster)) act(world, monster);
    // A chase does not count, or the hero could back away until only the attack that he can dodge was left.
    if (cooldown > 0 && monster.cell === cell) monster.cooldown--;
  }
  wearOff(world, monster, statuses);
}

/** Settles whether it sleeps, wanders or hunts. Catching sight of the hero costs it the turn. */
function isStartled(world: World, monster: Monster): boolean {
  const { kind, state, cell } = monster;
  if (kind.senses) {
    monster.state =
      toHero(world, monster).stepsTo(cell, kind.senses) <= kind.senses ? 'hunting' : 'wandering';
    return false;
  }
  if (world.rules.sightRadius === null || !inSight(world, cell)) {
    if (state === 'hunting' && --monster.patience <= 0) monster.state = 'wandering';
    return false;
  }
  if (state === 'asleep' && !wakes(world, monster)) return false;
  alert(monster);
  if (state !== 'hunting') world.witness?.did('notice', monster);
  return state !== 'hunting';
}

function wakes({ grid, hero, monsters, rules }: World, { cell, random, kind }: Monster): boolean {
  const { steps, chance, earshot } = rules.waking;
  const isNear = grid.distance(cell, hero.cell) <= steps;
  if (isNear && (kind.guards || random.chance(chance))) return true;
  return monsters.some((other) => other.state === 'hunting' && grid.distance(other.cell, cell) <= earshot);
}

function act(world: World, monster: Monster): void {
  if (monster.state === 'asleep' || drinkIfHurt(world, monster)) return;
  if (monster.state === 'wandering') {
    wander(world, monster);
    return;
  }
  const { kind } = monster;
  for (let steps = kind.speed ?? 1; steps > 0 && monster.hp > 0; steps--) {
    if (takeAim(world, monster) || summon(world, monster)) return;
    if (world.grid.distance(monster.cell, world.hero.cell) === 1) {
      hitHero(world, monster);
      if (kind.flits && steps > 1) backOff(world, monster);
      return;
    }
    if (shoot(world, monster) || (kind.loots && loot(world, monster))) return;
    const cell = nextStep(world, monster);
    if (cell !== undefined) moveTo(world, monster, cell);
  }
}

function wander(world: World, monster: Monster): void {
  const cell = world.grid.step(monster.cell, monster.random.pick(DIRECTIONS));
  // A ghost that wandered into the rock would be lost there.
  const gait = monster.kind.gait === 'fly' ? 'fly' : 'walk';
  if (cell === world.hero.cell) hitHero(world, monster);
  else if (isFree(world, cell, gait)) moveTo(world, monster, cell);
}

function backOff(world: World, monster: Monster): void {
  const { grid, hero } = world;
  const room = grid.neighbours(monster.cell).filter((cell) => isFree(world, cell, gaitOf(world, monster)));
  const cell = least(room, (next) => Number(grid.inLine(next, hero.cell)));
  if (cell !== undefined) moveTo(world, monster, cell);
}

/** Whether a hunter has no way to the hero that it would take, and nothing that hurts him from afar. */
export function isCutOff(world: World, monster: Monster): boolean {
  const { state, kind, aim, cell } = monster;
  const isRanged = kind.shoots || kind.summons || (kind.special?.from[1] ?? 1) > 1;
  if (state !== 'hunting' || aim || isRanged) return false;
  return toHero(world, monster).stepsTo(cell, LONGEST_CHASE) === Infinity;
}

function toHero(world: World, monster: Monster): Flood {
  return world.paths.from(world.hero.cell, world.terrain, gaitOf(world, monster));
}

function nextStep(world: World, monster: Monster): number | undefined {
  const { grid, hero, paths } = world;
  const { kind, cell } = monster;
  const gait = gaitOf(world, monster);
  const isOpen = (next: number): boolean => isFree(world, next, gait);
  if (kind.summons && inSight(world, cell) && grid.distance(cell, hero.cell) <= SUMMONER_DISTANCE) return;
  const range = kind.shoots?.range;
  const post =
    range && grid.neighbours(cell).find((next) => isOpen(next) && hasClearShot(world, next, range));
  if (post !== undefined) return post;

  const trail = toHero(world, monster);
  const steps = trail.stepsTo(cell, LONGEST_CHASE);
  if (steps === Infinity) return;
  const ahead = grid.step(cell, grid.heading(cell, hero.cell));
  const direct = least(trail.back(cell).filter(isOpen), (next) => Number(next !== ahead));
  if (direct !== undefined || steps > DETOUR) return direct;
  const around = paths.scratch.from(hero.cell, (next) => next === cell || isOpen(next));
  return around.stepsTo(cell, steps + DETOUR) < Infinity ? around.back(cell)[0] : undefined;
}
