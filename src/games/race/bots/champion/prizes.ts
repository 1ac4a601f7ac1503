import type { Random } from '../../../../core/random.ts';
import type { Race } from '../../schemas.ts';
import type { Fog } from './fog.ts';
import { rivalMisses } from './rival.ts';

/** On a larger board, looking ahead turn by turn costs too much, and the bot only hurries. */
const MAX_TIMED_CELLS = 1000;
/** The turns that are weighed one by one. */
const HORIZON = 18;
const RIVAL_RUNS = 200;
/** The real rival may be quicker than the simulated one, or may miss a sure win. */
const HASTE = 0.995;
const SLIP = 0.02;

/** The chance that the treasure is still there, now and on each turn to come. */
export function prizesOf(fog: Fog, view: Race['view'], random: Random): number[] {
  if (fog.options.height * fog.options.width > MAX_TIMED_CELLS) return [1];
  let haste = 1;
  return rivalMisses(fog, view, HORIZON, RIVAL_RUNS, random).map((misses) => {
    haste *= HASTE;
    return haste * (SLIP + (1 - SLIP) * misses);
  });
}
