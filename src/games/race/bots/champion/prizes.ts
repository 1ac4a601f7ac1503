import type { Random } from '../../../../core/random.ts';
import type { Race } from '../../schemas.ts';
import type { Fog } from './fog.ts';
import { RIVAL_LINGERS } from './planner.ts';
import { pathfinderArrivals } from './simulated-pathfinder.ts';

/** The turns that are weighed one by one. */
const HORIZON = 18;
const PATHFINDER_RUNS = 200;
/** The best chances of arriving by each turn belong to different plans, so no player has them all. */
const SKILL = 0.8;
/** The real rival may be quicker than it is taken for, or may miss a sure win. */
const HASTE = 0.995;
const SLIP = 0.02;

/**
 * The chance that the treasure is still there, now and on each turn to come. `best` are the rival's best chances of
 * having arrived, and `pathfinderChance` is the chance that it is only a pathfinder.
 */
export function prizesOf(
  fog: Fog,
  view: Race['view'],
  best: readonly number[],
  pathfinderChance: number,
  random: Random,
): number[] {
  const plain = pathfinderChance > 0 ? pathfinderArrivals(fog, view, HORIZON, PATHFINDER_RUNS, random) : [];
  let haste = 1;
  return Array.from({ length: HORIZON + 1 }, (_, turn) => {
    const chance = best[turn] ?? 1 - (1 - best.at(-1)!) * RIVAL_LINGERS ** (turn - best.length + 1);
    // One who is sure to arrive needs but one plan.
    const skilled = chance * (SKILL + (1 - SKILL) * chance);
    const hasArrived = pathfinderChance * (plain[turn] ?? 0) + (1 - pathfinderChance) * skilled;
    haste *= HASTE;
    return haste * (1 - (1 - SLIP) * hasArrived);
  });
}
