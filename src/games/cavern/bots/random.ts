import type { BuiltInBot } from '../../../core/bot.ts';
import { Random } from '../../../core/random.ts';
import type { Cavern } from '../schemas.ts';
import { twoPhasePolicy } from './policy.ts';

export const random: BuiltInBot<Cavern> = {
  name: 'random',
  summary: 'wanders, but takes no step that puts the exit out of reach',
  start({ botSeed }) {
    const dice = new Random(botSeed);
    return twoPhasePolicy(
      (memory) => ({ step: () => dice.pick(memory.view.neighbors).id }),
      (memory) => ({
        walk() {
          const choices = memory.here.edges.filter((edge) => memory.isSafe(edge)).map(({ to }) => [to]);
          if (memory.view.at === memory.view.exit || choices.length === 0) choices.push([]);
          return dice.pick(choices);
        },
      }),
    );
  },
};
