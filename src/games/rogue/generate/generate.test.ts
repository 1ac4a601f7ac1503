import { expect, test } from 'vitest';
import { faultsOfAdventures, faultsOfKataBoards } from '../../../../test/support/rogue-levels.ts';
import { DEPTHS } from '../content/depths.ts';
import { MONSTERS } from '../content/monsters.ts';

// `npm run bench -- rogue-levels` checks 10,000 boards and 1,000 adventures.

test('kata boards are connected, with each thing on a cell of its own', () => {
  expect(faultsOfKataBoards(1000)).toEqual([]);
});

test('so is every level of an adventure, and it has a way on', () => {
  expect(faultsOfAdventures(40)).toEqual([]);
});

test('there are ten levels, in rooms and in caves, and every monster turns up', () => {
  expect(DEPTHS).toHaveLength(10);
  expect(new Set(DEPTHS.map(({ layout }) => layout))).toEqual(new Set(['rooms', 'caves', 'lair']));
  const placed = DEPTHS.flatMap(({ always, sometimes }) => [...always, ...sometimes]).join('');
  // Skeletons are raised, and the dragon comes with its lair.
  expect([...MONSTERS.keys()].filter((glyph) => !placed.includes(glyph))).toEqual(['Z', 'D']);
});
