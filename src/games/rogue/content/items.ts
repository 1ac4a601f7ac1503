import { byGlyph, type ItemKind } from './kinds.ts';
import { POISONED } from './statuses.ts';

export const HEALING = 'h';
const TREASURE = '*';

/** The adventure's items. The order of those that can be used gives them their number keys. */
export const ITEMS = byGlyph<ItemKind>([
  {
    glyph: HEALING,
    name: 'healing potion',
    label: 'heal',
    about: 'Restores all HP and cures poison.',
    tone: 'good',
    use: { verb: 'drink', effects: [{ type: 'cure' }, { type: 'heal' }] },
  },
  {
    glyph: 'k',
    name: 'throwing knife',
    label: 'knife',
    about: 'Deals 5, plus half your level, to one monster in sight.',
    tone: 'frost',
    bundle: { count: 3, plural: 'throwing knives' },
    use: {
      verb: 'throw',
      area: { radius: 0, how: 'knife' },
      effects: [{ type: 'harm', amount: 5, how: 'knife' }],
    },
  },
  {
    glyph: 'f',
    name: 'fire flask',
    label: 'fire',
    about: 'Deals 14, plus half your level, over 3 by 3 cells.',
    tone: 'lamp',
    use: {
      verb: 'throw',
      area: { radius: 1, how: 'fire' },
      effects: [{ type: 'harm', amount: 14, how: 'fire' }],
    },
  },
  {
    glyph: 'v',
    name: 'venom flask',
    label: 'venom',
    about: 'Poisons 3 by 3 cells: 1 HP a turn until 1 is left.',
    tone: 'good',
    use: {
      verb: 'throw',
      area: { radius: 1, how: 'venom' },
      effects: [{ type: 'status', status: POISONED }],
    },
  },
  {
    glyph: 'g',
    name: 'gale horn',
    label: 'gale',
    about: 'Hurls back and stuns all within 2 cells, then cracks.',
    tone: 'frost',
    use: {
      verb: 'blow',
      area: { radius: 2, how: 'gust' },
      effects: [
        { type: 'push', amount: 3 },
        { type: 'status', status: { name: 'stunned', turns: 3 } },
      ],
    },
  },
  {
    glyph: 'e',
    name: 'ether potion',
    label: 'ether',
    about: 'You walk through walls for 12 turns. Cures poison.',
    tone: 'magic',
    use: {
      verb: 'drink',
      effects: [{ type: 'cure' }, { type: 'status', status: { name: 'phasing', turns: 12 } }],
    },
  },
  {
    glyph: 'w',
    name: 'whetstone',
    label: 'whet',
    about: 'Adds 1 damage for good to the weapon in your hand.',
    tone: 'gold',
    use: { verb: 'use', effects: [{ type: 'sharpen', amount: 1 }] },
  },
  {
    glyph: 'd',
    name: 'dagger',
    label: 'dagger',
    about: 'Deals four times its damage to the sleeping or stunned.',
    tone: 'gold',
    weapon: { damage: 3, sneak: 4 },
  },
  {
    glyph: 's',
    name: 'spear',
    label: 'spear',
    about: 'Hits two cells ahead, so you strike first.',
    tone: 'gold',
    weapon: { damage: 4, reaches: true },
  },
  {
    glyph: 'a',
    name: 'axe',
    label: 'axe',
    about: 'Hits all eight cells around you.',
    tone: 'gold',
    weapon: { damage: 5, sweeps: true },
  },
  {
    glyph: 'm',
    name: 'maul',
    label: 'maul',
    about: 'Knocks back, but monsters move twice after each swing.',
    tone: 'gold',
    weapon: { damage: 9, knockback: 1, slow: true },
  },
  {
    glyph: 'i',
    name: 'frost blade',
    label: 'frost',
    about: 'Freezes for 2 turns, but not what has just thawed.',
    tone: 'frost',
    weapon: { damage: 4, inflicts: { name: 'frozen', turns: 2 } },
  },
  {
    glyph: 'p',
    name: 'pool of poison',
    label: 'poison',
    about: 'Poisons whoever steps in it. Monsters do not look where they tread.',
    tone: 'poison',
    harmful: true,
    onTouch: [{ type: 'status', status: POISONED }],
  },
  {
    glyph: TREASURE,
    name: 'Heartstone',
    label: 'stone',
    about: 'Lift it and you have won. It will not move while a dragon lives.',
    tone: 'gold',
    onTouch: [{ type: 'win' }],
  },
]);
