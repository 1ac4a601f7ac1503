import type { SuiteCases } from '../../../test/support/game-suite.ts';

const ring = Array.from({ length: 9 }, (_, index) => [10 * index, 10 * ((index + 1) % 9)]);
const actions = [2, 10, 2, 1].map((room) => ({ type: 'move', room }));
const world = (map: object) => ({ map: [JSON.stringify({ start: 1, ...map })], actions });

export default {
  settings: [{}, { arrows: 2, deadlyGuard: true, pits: 0, bats: 12 }, { edges: ring, pits: 1, bats: 1 }],
  refused: [
    { type: 'move', room: 21 },
    { type: 'shoot', room: -1 },
  ],
  twins: [
    {
      seat: 0,
      a: { seed: 1, ...world({ guard: 16, pits: [3, 17], bats: [13] }) },
      b: { seed: 2, ...world({ guard: 14, pits: [3, 18], bats: [6] }) },
    },
  ],
  playthroughs: [1, 2, 3, 4, 5, 6].map((seed) => ({ seed, bots: [seed < 4 ? 'random' : 'champion'] })),
} satisfies SuiteCases;
