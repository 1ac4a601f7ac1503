import type { BuiltInBot } from '../../../core/bot.ts';
import type { Cavern } from '../schemas.ts';
import { Effort } from '../solver/effort.ts';
import { nearestGoldWalk } from '../solver/nearest-gold.ts';
import { DepthFirst } from './depth-first.ts';
import { twoPhasePolicy } from './policy.ts';

/** For a whole game. Only a hand-made cavern with enormous hubs could use this up. */
const WORK = 100e6;

export const greedy: BuiltInBot<Cavern> = {
  name: 'greedy',
  summary: 'searches depth-first, then goes for the nearest gold that leaves time to get out',
  start: () =>
    twoPhasePolicy(
      (memory) => new DepthFirst(memory),
      (memory) => {
        const effort = new Effort(WORK);
        return { walk: () => memory.network.idsOf(nearestGoldWalk(memory.problem, effort)) };
      },
    ),
};
