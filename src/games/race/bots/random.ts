import type { BuiltInBot } from '../../../core/bot.ts';
import { DIRECTIONS } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import type { Race } from '../schemas.ts';

const NORMAL_MOVES = DIRECTIONS.map((dir): Race['action'] => ({ type: 'move', dir }));
const ALL_MOVES: readonly Race['action'][] = [
  ...(['move', 'rush', 'through'] as const).flatMap((type) => DIRECTIONS.map((dir) => ({ type, dir }))),
  { type: 'teleport' },
];

export const random: BuiltInBot<Race> = {
  name: 'random',
  summary: 'makes any move that it may, all equally likely',
  start({ botSeed }) {
    const dice = new Random(botSeed);
    return ({ view }) => dice.pick(view.you.specials > 0 ? ALL_MOVES : NORMAL_MOVES);
  },
};
