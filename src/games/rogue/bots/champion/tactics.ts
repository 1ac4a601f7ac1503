import { Random } from '../../../../core/random.ts';
import { trialCopy } from '../../world/copies.ts';
import { least } from '../../world/least.ts';
import { victimsOf } from '../../world/melee.ts';
import { playTurn } from '../../world/turn.ts';
import type { World } from '../../world/world.ts';
import {
  dashesThroughRock,
  firstActions,
  retreats,
  stancesAfter,
  type Tactic,
  tacticOf,
} from './candidates.ts';
import { costBetween, isDeath, isLastFight } from './costs.ts';
import type { Decision } from './decision.ts';
import { kitingReason } from './kiting.ts';
import { CHARGE, KITE, reflex } from './reflex.ts';
import { isAimedAt } from './threats.ts';

/** The turns for which a fight is played out. Kiting and flight are slow, so they get more while nothing hits. */
const HORIZON = { usual: 16, unhurt: 40 };
/** A tactic that costs no more than this is not worth a second thought. */
const TRIFLE = 1.5;
/** As a share of full HP, by the square of the turns wasted: in the end it would rather die than dance on. */
const IMPATIENCE = 0.004;
/** A round of kiting takes so many turns between blows. */
const TURNS_NOT_WASTED = 6;
/** The share of the impatience that favours charging. It keeps a clever tactic from being put off for ever. */
const HASTE = 1 / 8;

interface Situation {
  readonly world: World;
  /** Whether the monster at a cell is in sight, and not only remembered. */
  canTarget(cell: number): boolean;
  /** What it costs to leave the monsters unhurt. */
  readonly impatience: number;
}

export interface Plan extends Decision {
  /** In HP. */
  readonly cost: number;
}

export function impatienceAfter(stalled: number, { hero }: World): number {
  const wasted = Math.max(0, stalled - TURNS_NOT_WASTED);
  return wasted * wasted * IMPATIENCE * hero.maxHp;
}

/** Plays each candidate out to the end of the fight, and takes the one that costs least. */
export function fight({ world, canTarget, impatience }: Situation): Plan {
  let best = tacticOf(world, CHARGE);
  let bestCost = costOf(world, best, Infinity, impatience) - HASTE * impatience;
  const consider = (tactic: Tactic): void => {
    const cost = costOf(world, tactic, bestCost, impatience);
    if (cost < bestCost) [best, bestCost] = [tactic, cost];
  };

  if (bestCost > TRIFLE) consider(tacticOf(world, KITE));
  if (bestCost > TRIFLE) {
    const actions = firstActions(world, canTarget, bestCost);
    for (const action of actions)
      for (const stance of stancesAfter(world, action)) consider({ action, stance });
    for (const stance of retreats(world, bestCost)) consider(tacticOf(world, stance));
    for (const tactic of dashesThroughRock(world, bestCost)) consider(tactic);
    const { stance } = best;
    if (stance.type === 'hold' && bestCost > 2 * TRIFLE) {
      for (const action of actions) if (action.type === 'use') consider({ action, stance });
    }
  }
  return { world, action: best.action, why: reasonFor(world, best, bestCost), isFight: true, cost: bestCost };
}

/** Infinity as soon as the hero has lost more HP than `costToBeat`. */
export function costOf(
  start: World,
  { action, stance }: Tactic,
  costToBeat = Infinity,
  impatience = 0,
): number {
  const world = trialCopy(start, new Random(start.hero.xp));
  const { hero } = world;
  const isSlow = stance.type === 'kite' || stance.type === 'flee';
  // A win makes up for any loss.
  const mostLost = costToBeat > 0 && !isLastFight(start) ? costToBeat : Infinity;
  let [turns, lastHurt] = [0, 0];
  if (playTurn(world, action)) return Infinity;
  while (!world.exit && world.monsters.length > 0) {
    const isUnhurt = isSlow && turns - lastHurt >= HORIZON.usual / 2;
    if (++turns >= (isUnhurt ? HORIZON.unhurt : HORIZON.usual)) break;
    const { hp } = hero;
    if (start.hero.hp - hp > mostLost) return Infinity;
    playTurn(world, reflex(world, stance));
    if (hero.hp < hp) lastHurt = turns;
  }
  const hasLeft = world.exit && world.exit !== 'died';
  return (
    costBetween(start, world, turns) + (hasLeft ? 0 : (impatience * foesHp(world)) / (foesHp(start) || 1))
  );
}

/** Skeletons never run out, so they do not count. */
function foesHp({ monsters }: World): number {
  return monsters.reduce((sum, { hp, xp }) => sum + (xp > 0 ? hp : 0), 0);
}

function reasonFor(world: World, { action, stance }: Tactic, cost: number): string {
  const { hero, monsters, grid } = world;
  if (isDeath(cost)) return 'it looks grim, and this holds out longest';
  if (stance.type === 'flee') return 'this fight is not worth it, so make for the stairs';
  const isStep = action.type === 'move' && victimsOf(world, action.dir).length === 0;
  if (isStep && isAimedAt(world, hero.cell)) return 'your cell is about to be hit';
  const nearest = least(monsters, ({ cell }) => grid.distance(cell, hero.cell))!;
  const { name } = nearest.kind;
  if (stance.type === 'hold' && isStep) return 'meet them where few can reach you';
  const kiting = isStep && stance.type === 'kite' && kitingReason(world, nearest);
  if (kiting) return kiting;
  if (nearest.state === 'asleep' && action.type !== 'wait') return `catch the ${name} while it sleeps`;
  if (action.type === 'wait') return `let the ${name} make the next move`;
  return `it should beat the ${name}${monsters.length > 1 ? ' and the rest' : ''} for the least HP and items`;
}
