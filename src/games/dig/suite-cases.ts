import type { SuiteCases } from '../../../test/support/game-suite.ts';
import { edgesOfPath } from './world/edges.ts';

const column = (x: number) => edgesOfPath([0, 1, 2, 3, 4, 5].map((y) => [x, y]));
const game = (edges, vertices) => ({
  actions: [
    { type: 'dig', edges },
    { type: 'probe', vertices },
  ],
});
const backwards = (edges) => edges.map((edge) => edge.toReversed()).reverse();

export default {
  settings: [{}, { n: 1, k: 1, p: 1 }, { n: 9, k: 1000, p: 5 }],
  refused: [
    { type: 'dig', edges: column(6) },
    { type: 'dig', edges: column(0).slice(1) },
    { type: 'probe', vertices: [] },
    { type: 'guess', edges: column(0) },
  ],
  twins: [
    { seat: 1, a: game(column(0), [[2, 2]]), b: game(column(4), [[2, 2]]) },
    { seat: 1, a: game(column(2), [[2, 2]]), b: game(backwards(column(2)), [[2, 2]]) },
  ],
  playthroughs: [
    { seed: 1, bots: ['random', 'simple'] },
    { seed: 2, bots: ['simple', 'random'] },
    { seed: 3, bots: ['champion', 'champion'] },
  ],
} satisfies SuiteCases;
