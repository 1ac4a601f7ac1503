import { HEALING } from '../world/glyphs.ts';
import { byGlyph } from './by-glyph.ts';
import { COMMON } from './common.ts';
import type { ItemKind, MonsterKind } from './kinds.ts';
import type { OneBoard, RuleSet } from './rule-set.ts';
import { KATA_TERRAIN } from './terrain.ts';

const MONSTER_ODDS = 'SSSD';
const ITEM_ODDS = 'hhhpdaa';
const CLEARANCE = 5;
const CAP = 8;

const MONSTERS = byGlyph<MonsterKind>([
  {
    glyph: 'S',
    name: 'snake',
    about: 'It wanders, and bites for as much as its HP.',
    tone: 'good',
    verb: 'bites',
    hp: 2,
    damage: 'hp',
    xp: 2,
  },
  {
    glyph: 'D',
    name: 'dragon',
    about: 'It gives chase within 6 steps, and bites for as much as its HP.',
    tone: 'danger',
    verb: 'bites',
    hp: 25,
    damage: 'hp',
    xp: 25,
    senses: 6,
  },
]);

const ITEMS = byGlyph<ItemKind>([
  {
    glyph: HEALING,
    name: 'potion',
    label: 'potion',
    about: 'It restores all HP.',
    tone: 'good',
    use: { verb: 'drink', effects: [{ type: 'heal' }] },
  },
  {
    glyph: 'p',
    name: 'poison',
    label: 'poison',
    about: 'It costs 5 HP at once.',
    tone: 'poison',
    harmful: true,
    onTouch: [{ type: 'harm', amount: 5, how: 'venom' }],
  },
  { glyph: 'd', name: 'dagger', label: 'dagger', about: 'It deals 1.', tone: 'gold', weapon: { damage: 1 } },
  { glyph: 'a', name: 'axe', label: 'axe', about: 'It deals 20.', tone: 'gold', weapon: { damage: 20 } },
]);

export const KATA: RuleSet<OneBoard> = {
  ...COMMON,
  levels: { type: 'board', monsters: MONSTER_ODDS, items: ITEM_ODDS, clearance: CLEARANCE },
  terrain: KATA_TERRAIN,
  monsters: MONSTERS,
  items: ITEMS,
  hero: { hp: 10, carries: '' },
  sightRadius: null,
  choosesWeapon: false,
  hazardsHarmMonsters: false,
  spawns: {
    monsters: { chance: 1 / 12, cap: CAP, glyphs: MONSTER_ODDS },
    items: { chance: 1 / 15, cap: CAP, glyphs: ITEM_ODDS },
    clearance: CLEARANCE,
    mostHarmful: 3,
  },
  points: { perDepth: 0, win: 0 },
  maxTurns: 1000,
};
