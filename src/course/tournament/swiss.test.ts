import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { simulate } from '../../../test/support/simulated-ladder.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { SwissPairer } from './swiss.ts';

const race = BUILT_IN_GAMES.find('race');
const outcome = (first: number) => ({ ending: 'won', scores: [first, 1 - first] });

describe('Swiss rounds', () => {
  it('pair half as many as there are, nobody with itself and no two twice, whatever the order of the names', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 15 }), fc.string(), (size, salt) => {
        const names = Array.from({ length: size }, (_, index) => `e${index}`);
        const pairers = [names, names.toReversed()].map((order) => new SwissPairer(race, order, salt));
        for (let round = 0; round < 12; round++) {
          const [pairs, again] = pairers.map((pairer) => pairer.pair(round));
          expect(again).toEqual(pairs);
          expect(new Set(pairs!.map((pair) => String(pair.toSorted()))).size).toBe(Math.floor(size / 2));
          for (const pair of pairs!) {
            expect(pair[0]).not.toBe(pair[1]);
            const isStronger = Number(pair[0] < pair[1]);
            for (const pairer of pairers) {
              pairer.meet(pair);
              pairer.learn(pair, outcome(isStronger), outcome(1 - isStronger));
            }
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  it('give a newcomer one opponent in a round that the others have had', () => {
    const pairs = new SwissPairer(race, ['a', 'b', 'c', 'd', 'new'], 'salt').pair(0, ['new']);
    expect(pairs).toEqual([['new', expect.any(String)]]);
  });

  it('rank 300 entrants on a fiftieth of the games of a round robin, and find the top ten better than drawn opponents', () => {
    const trials = [1, 2, 3];
    const swiss = trials.map((trial) => simulate(300, 200, { swiss: 59 }, trial));
    const drawn = trials.map((trial) => simulate(300, 200, { opponents: 59, seeds: 1 }, trial));
    const mean = (runs: typeof swiss, key: 'correlation' | 'ofTopTen') =>
      runs.reduce((sum, run) => sum + run[key], 0) / runs.length;
    for (const { games } of [...swiss, ...drawn]) expect(games).toBe(17_700);
    expect(mean(swiss, 'correlation')).toBeGreaterThan(0.98);
    expect(mean(swiss, 'ofTopTen')).toBeGreaterThan(mean(drawn, 'ofTopTen'));
  });
});
