import type { BuiltInBot, TurnMessage } from '../../src/core/bot.ts';
import { Random } from '../../src/core/random.ts';
import type { Echo } from './schemas.ts';

const random: BuiltInBot<Echo> = {
  name: 'random',
  summary: 'calls down any shaft that is left',
  start({ botSeed }) {
    const dice = new Random(botSeed);
    return ({ view }) => ({ type: 'call', shaft: dice.between(view.first, view.last) });
  },
};

const champion: BuiltInBot<Echo> = {
  name: 'champion',
  summary: 'halves what is left',
  start() {
    let shaft = 0;
    const decide = ({ view }: TurnMessage<Echo>): Echo['action'] => {
      shaft = Math.floor((view.first + view.last) / 2);
      return { type: 'call', shaft };
    };
    return Object.assign(decide, { explain: () => `Call down shaft ${shaft}: it halves what is left.` });
  },
};

export const bots = [random, champion];
