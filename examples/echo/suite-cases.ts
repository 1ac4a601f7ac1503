import type { SuiteCases } from '../../test/support/game-suite.ts';

const actions = [{ type: 'call', shaft: 1 }];

export default {
  settings: [{}, { shafts: 2 }],
  refused: [{ type: 'call', shaft: 10 }],
  twins: [{ seat: 0, a: { seed: 1, actions }, b: { seed: 2, actions } }],
  playthroughs: [{ seed: 1, bots: ['champion'] }],
} satisfies SuiteCases;
