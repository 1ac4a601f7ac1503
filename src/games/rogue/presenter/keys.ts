import type { KeyHelp } from '../../../core/presenter.ts';
import type { RuleSet } from '../content/rule-set.ts';
import { consumables } from './describe.ts';

const COMMON_KEYS: readonly KeyHelp[] = [
  { keys: 'arrows hjkl wasd', does: 'move, or attack what is in the way' },
  { keys: 'Shift + move', does: 'run until something turns up' },
  { keys: 'number pad', does: 'move, and 5 waits; a corner takes two steps, or one with a monster near' },
  { keys: 'z', does: 'wait until a hunter is near, but never into a hit' },
  { keys: 'm', does: 'earlier messages' },
];

/** The keys that use items, as in "1-7". */
export function itemKeys(rules: RuleSet): string {
  return `1-${consumables(rules).length}`;
}

export const adventureKeys = (rules: RuleSet): readonly KeyHelp[] => [
  { keys: 'e', does: 'explore' },
  { keys: '>', does: 'stairs' },
  { keys: '.', does: 'wait' },
  { keys: 'x', does: 'look' },
  { keys: 'i', does: 'pack' },
  {
    keys: itemKeys(rules),
    does: 'use an item; to throw, aim with Tab or the arrows and press its number again',
  },
  ...COMMON_KEYS,
];

export const KATA_KEYS: readonly KeyHelp[] = [
  { keys: '1', does: 'potion' },
  { keys: 'i', does: 'inventory' },
  { keys: '.', does: 'wait' },
  { keys: 'x', does: 'look' },
  ...COMMON_KEYS,
];
