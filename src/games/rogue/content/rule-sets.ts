import type { Options } from '../schemas.ts';
import { ITEMS } from './items.ts';
import { kataRules } from './kata.ts';
import type { RuleSet } from './kinds.ts';
import { MONSTERS } from './monsters.ts';

export const ADVENTURE: RuleSet = {
  terrain: `.#>:+'",`,
  monsters: MONSTERS,
  items: ITEMS,
  hero: { hp: 24, carries: 'dhk' },
  sightRadius: 8,
  choosesWeapon: true,
  monstersMove: true,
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

export function rulesFor(options: Options): RuleSet {
  return options.rules === 'kata' ? kataRules(options) : ADVENTURE;
}
