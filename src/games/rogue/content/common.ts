import { HARMS } from './harms.ts';
import type { RuleSet } from './rule-set.ts';
import { STATUSES } from './statuses.ts';

/** What the kata and the adventure share. */
export const COMMON = {
  statuses: STATUSES,
  harms: HARMS,
  sneakFactor: 2,
  slamDamage: 3,
  waking: { steps: 6, chance: 0.12, earshot: 3 },
  monstersMove: true,
} satisfies Partial<RuleSet>;
