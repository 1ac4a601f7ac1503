import type { Options } from '../schemas.ts';
import { byGlyph, type ItemKind, type MonsterKind, type RuleSet } from './kinds.ts';

export const KATA_MONSTER_ODDS = 'SSSD';
export const KATA_ITEM_ODDS = 'hhhpdaa';

export const CLEARANCE = 5;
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

const POTION = {
  glyph: 'h',
  name: 'potion',
  label: 'potion',
  about: 'It restores all HP.',
  tone: 'good',
} as const;

const OTHER_ITEMS: readonly ItemKind[] = [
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
];

export function kataRules({ inventory, roam, spawn, monsters, items }: Options): RuleSet {
  const effects = [{ type: 'heal' }] as const;
  const potion: ItemKind = inventory
    ? { ...POTION, use: { verb: 'drink', effects } }
    : { ...POTION, onTouch: effects };
  const spawns = {
    monsters: { chance: 1 / 12, cap: Math.max(CAP, monsters), glyphs: KATA_MONSTER_ODDS },
    items: { chance: 1 / 15, cap: Math.max(CAP, items), glyphs: KATA_ITEM_ODDS },
    clearance: CLEARANCE,
    mostHarmful: 3,
  };
  return {
    terrain: '.#',
    monsters: MONSTERS,
    items: byGlyph([potion, ...OTHER_ITEMS]),
    hero: { hp: 10, carries: '' },
    sightRadius: null,
    choosesWeapon: false,
    monstersMove: roam,
    hazardsHarmMonsters: false,
    spawns: spawn ? spawns : undefined,
    points: { perDepth: 0, win: 0 },
    maxTurns: 1000,
  };
}
