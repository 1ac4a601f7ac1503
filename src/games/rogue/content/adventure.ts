import { COMMON } from './common.ts';
import { DEPTHS } from './depths.ts';
import { ITEMS } from './items.ts';
import { MONSTERS } from './monsters.ts';
import type { Dungeon, RuleSet } from './rule-set.ts';
import { TERRAIN } from './terrain.ts';

export const ADVENTURE: RuleSet<Dungeon> = {
  ...COMMON,
  levels: {
    type: 'dungeon',
    depths: DEPTHS,
    extent: 'ten levels',
    supplies: 'kkkffvvgge',
    foundWeapons: 'sam',
    guard: 'D',
    treasure: '*',
  },
  terrain: TERRAIN,
  monsters: MONSTERS,
  items: ITEMS,
  hero: { hp: 24, carries: 'dhk' },
  sightRadius: 8,
  choosesWeapon: true,
  weaponRanking: 'iasmd',
  hazardsHarmMonsters: true,
  growth: {
    xp: [15, 45, 90, 155, 240, 345, 475, 630, 810, 1030],
    hpPerLevel: 4,
    levelsPerDamage: 2,
    cellsToHeal: 570,
  },
  points: { perDepth: 1000, win: 10_000 },
  maxTurns: 20_000,
};
