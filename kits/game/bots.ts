import { type BuiltInBot, Random, type TurnMessage } from 'karst/game';
import type { Types } from './schemas.ts';

const random: BuiltInBot<Types> = {
  name: 'random',
  summary: 'calls down any shaft that it has not tried',
  start({ botSeed }) {
    const chance = new Random(botSeed);
    return ({ view }) => chance.pick(view.legal);
  },
};

const halver: BuiltInBot<Types> = {
  name: 'halver',
  summary: 'calls down the middle of the shafts that are left',
  start({ seat, options }) {
    let [low, high] = [1, options.shafts];
    const middle = (): number => Math.floor((low + high) / 2);
    // It goes by the view, not by its own answers, so it can give hints in a person's game.
    const decide = ({ view }: TurnMessage<Types>): Types['action'] => {
      for (const { shaft, answer } of view.calls.filter((call) => call.seat === seat)) {
        if (answer === 'left') high = Math.min(high, shaft - 1);
        if (answer === 'right') low = Math.max(low, shaft + 1);
      }
      return { type: 'call', shaft: middle() };
    };
    return Object.assign(decide, {
      explain: () => `Call down shaft ${middle()}: your caver is in one of the shafts ${low} to ${high}.`,
    });
  },
};

/** Weakest first. The last one fills empty seats and gives hints. */
export const bots = [random, halver];
