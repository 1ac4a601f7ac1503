import type { BuiltInBot } from '../../../core/bot.ts';
import type { Cavern } from '../schemas.ts';
import { DepthFirst } from './depth-first.ts';
import { twoPhasePolicy } from './policy.ts';

export const shortest: BuiltInBot<Cavern> = {
  name: 'shortest',
  summary: 'searches depth-first, then takes the cheapest way out',
  start: () =>
    twoPhasePolicy(
      (memory) => new DepthFirst(memory),
      (memory) => ({ walk: () => memory.wayOut() }),
    ),
};
