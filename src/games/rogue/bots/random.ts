import type { BuiltInBot } from '../../../core/bot.ts';
import { DIRECTIONS } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import type { Rogue } from '../schemas.ts';
import { HEALING, STAIRS } from '../world/glyphs.ts';

export const random: BuiltInBot<Rogue> = {
  name: 'random',
  summary: 'stumbles about, takes any stairs underfoot, and drinks a potion when badly hurt',
  start({ botSeed }) {
    const dice = new Random(botSeed);
    return ({ view: { hero, terrain, inventory } }) => {
      if (terrain[hero.row]![hero.col] === STAIRS) return { type: 'descend' };
      if (inventory[HEALING] && hero.hp * 3 <= hero.maxHp) return { type: 'use', item: HEALING };
      return { type: 'move', dir: dice.pick(DIRECTIONS) };
    };
  },
};
