import type { BuiltInBot } from '../../../../core/bot.ts';
import type { Cavern } from '../../schemas.ts';
import { twoPhasePolicy } from '../policy.ts';
import { Looter } from './looter.ts';
import { Seeker } from './seeker.ts';

export const champion: BuiltInBot<Cavern> = {
  name: 'champion',
  summary: 'explores where imagined caverns put the Orb nearest, then walks the richest way out there is',
  start: () =>
    twoPhasePolicy(
      (memory) => new Seeker(memory),
      (memory) => new Looter(memory),
    ),
};
