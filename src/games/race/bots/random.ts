import type { BuiltInBot } from '../../../core/bot.ts';
import { Random } from '../../../core/random.ts';
import { MOVES, type Race } from '../schemas.ts';

const NORMAL_MOVES = MOVES.filter(({ type }) => type === 'move');

export const random: BuiltInBot<Race> = {
  name: 'random',
  summary: 'makes any move that it may, all equally likely',
  start({ botSeed }) {
    const dice = new Random(botSeed);
    return ({ view }) => dice.pick(view.you.specials > 0 ? MOVES : NORMAL_MOVES);
  },
};
