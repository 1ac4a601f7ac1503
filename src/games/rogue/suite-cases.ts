import type { SuiteCases } from '../../../test/support/game-suite.ts';

const actions = ['E', 'E', 'W', 'S'].map((dir) => ({ type: 'move', dir }));
const beyondTheWall = (upper: string, lower: string) => [
  ['#############', `#@...#${upper}#`, `#..R.#${lower}#`, '#############'].join('\n'),
];

export default {
  settings: [
    { maxTurns: 300 },
    { rules: 'kata', maxTurns: 200 },
    { rules: 'kata', width: 5, height: 4, walls: 'fixed', roam: false, inventory: false, maxTurns: 50 },
  ],
  refused: [
    { type: 'descend' },
    { type: 'use', item: 'f' },
    { type: 'use', item: 'k', target: { row: -1, col: 0 } },
  ],
  twins: [
    {
      seat: 0,
      a: { map: beyondTheWall('.K.h..', '....>.'), actions },
      b: { map: beyondTheWall('RR##.B', 'a..p.T'), actions },
    },
  ],
  playthroughs: [
    { seed: 1, bots: ['champion'], settings: { maxTurns: 250 } },
    { seed: 1, bots: ['champion'], settings: { rules: 'kata', maxTurns: 100 } },
  ],
} satisfies SuiteCases;
