import type { Sight, Tip } from '../../../core/presenter.ts';
import type { Hazard, Hunt } from '../schemas.ts';

const senses =
  (hazard: Hazard) =>
  ({ view }: Sight<Hunt>): boolean =>
    view.senses.includes(hazard);

const HOW_TO_WALK = { byKeys: 'Press a, b or c.', byPointer: 'Pick a room.' };

export const TIPS: readonly Tip<Hunt>[] = [
  {
    name: 'stench',
    says: 'That stench is the guard, in a room next door. Shoot into the one that you suspect.',
    byKeys: 'Press s, then its letter.',
    byPointer: 'Choose Shoot, then the room.',
    when: senses('guard'),
    until: ({ action }) => action?.type === 'shoot',
  },
  {
    name: 'wind',
    says: 'Wind means a pit next door, and a pit kills. If you can, go back and try another way.',
    ...HOW_TO_WALK,
    when: senses('pit'),
  },
  {
    name: 'rustling',
    says: 'Rustling means bats next door. They do not bite, but may drop you anywhere.',
    ...HOW_TO_WALK,
    when: senses('bats'),
  },
  {
    name: 'walk',
    says: 'You sense nothing here, so every room next door is safe. Walk into one.',
    ...HOW_TO_WALK,
    when: ({ view }) => view.senses.length === 0,
  },
  {
    name: 'search',
    says: 'Rooms with a ? are new to you. Walk on through them until you smell the guard.',
    when: ({ view }) => view.senses.length === 0,
  },
];
