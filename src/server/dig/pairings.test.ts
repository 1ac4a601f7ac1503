import { expect, test } from 'vitest';
import { Pairings } from './pairings.ts';

// A game is its Tunneler, its Detector (? for none) and the score.
test.each([
  ['AB5 BA7', ['B']],
  ['AB5 BA5', [null]],
  ['AB- BA-', [null]],
  ['AB- BA999', ['A']],
  ['AB5 CD1 BA4 DC2', ['A', 'D']],
  ['AB5 AB9 BA7 BA1', ['A']],
  ['AA5 AA7', []],
  ['AB5 BC7', []],
  ['A?0 BA7', ['B']],
  ['BA7 A?0', ['B']],
  ['A?0 B?0', []],
])('the games %s give the winners %j', (games, winners) => {
  const pairings = new Pairings();
  const matches = games.split(' ').flatMap((game) => {
    const score = game[2] === '-' ? null : Number(game.slice(2));
    return pairings.record({ tunneler: game[0], detector: game[1] === '?' ? null : game[1], score }) ?? [];
  });
  expect(matches.map(({ winner }) => winner)).toEqual(winners);
});
