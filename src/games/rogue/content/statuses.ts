import type { Status, StatusName } from '../schemas.ts';
import type { StatusKind } from './kinds.ts';

export const STATUSES = new Map<StatusName, StatusKind>([
  [
    'poisoned',
    {
      tone: 'poison',
      drains: 1,
      stopsRegeneration: true,
      told: {
        begins: 'You are poisoned! You lose 1 HP a turn until you drink a potion.',
        ends: 'The poison is gone.',
      },
    },
  ],
  [
    'frozen',
    {
      tone: 'frost',
      holds: true,
      stopsRegeneration: true,
      // Without the thaw, a frost blade would hold anything still for ever.
      leaves: { name: 'thawing', turns: 5 },
      told: { begins: 'You are frozen stiff!', ends: 'You can move again.' },
    },
  ],
  ['thawing', { tone: 'plain', wardsOff: 'frozen' }],
  [
    'stunned',
    {
      tone: 'lamp',
      holds: true,
      exposes: true,
      told: { begins: 'You are stunned!', ends: 'Your head clears.' },
    },
  ],
  [
    'phasing',
    {
      tone: 'magic',
      passesWalls: true,
      told: { begins: 'You fade. Walls are mist to you.', ends: 'You are solid again.' },
    },
  ],
]);

export const POISONED: Status = { name: 'poisoned', turns: null };
