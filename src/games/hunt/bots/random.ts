import type { BuiltInBot } from '../../../core/bot.ts';
import { Random } from '../../../core/random.ts';
import type { Hunt } from '../schemas.ts';

export const random: BuiltInBot<Hunt> = {
  name: 'random',
  summary: 'moves or shoots through any exit, all equally likely',
  start({ botSeed }) {
    const dice = new Random(botSeed);
    return ({ view }) => ({ type: dice.chance(1 / 2) ? 'move' : 'shoot', room: dice.pick(view.exits) });
  },
};
