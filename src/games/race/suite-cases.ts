import type { SuiteCases } from '../../../test/support/game-suite.ts';

const actions = [
  { type: 'rush', dir: 'S' },
  { type: 'through', dir: 'W' },
];

export default {
  settings: [{ maxTurns: 300 }, {}, { height: 6, width: 9, loops: 1, rushStopsAtTreasure: true }],
  // The rules refuse only a fifth special move.
  refused: [{ type: 'teleport' }, ...actions].map((action) => ({
    before: Array(8).fill({ type: 'teleport' }),
    action,
  })),
  twins: [0, 1].map((seat) => ({
    seat,
    a: { seed: 1, map: ['4 5\n1**#2\n*###*\n#****\n**O**\n'], actions },
    b: { seed: 2, map: ['4 5\n1#*#2\n****#\n##*##\n#*O*#\n'], actions },
  })),
  playthroughs: [
    { seed: 1, bots: ['random', 'random'], settings: { maxTurns: 20 } },
    { seed: 2, bots: ['pathfinder', 'random'], settings: { height: 6, width: 8, maxTurns: 20 } },
    { seed: 3, bots: ['champion', 'pathfinder'] },
  ],
} satisfies SuiteCases;
