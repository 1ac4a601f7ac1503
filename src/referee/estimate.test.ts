import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISASTER_RATES, KINDS, shareOfMisses, tallyOf } from '../../test/support/simulated-scores.ts';
import { Random } from '../core/random.ts';
import { estimateOf } from './estimate.ts';
import { SHARES } from './scale.ts';
import { Tally } from './tally.ts';

const OPEN = { low: 0, high: 0, isOpen: true };
const intervalOf = (values: number[], scale = SHARES) => estimateOf(tallyOf(values), scale).ci95;
const near = (ends: number[], digits: number) => ends.map((end) => expect.closeTo(end, digits));

function winsInterval(wins: number, games: number) {
  const tally = new Tally();
  for (let game = 0; game < games; game++) tally.add(Number(game < wins));
  return estimateOf(tally, SHARES).ci95;
}

test('a figure that does not exist is null', () => {
  expect(estimateOf(tallyOf([]), SHARES)).toEqual({ mean: null, ci95: null });
  expect(estimateOf(tallyOf([1]), SHARES)).toEqual({ mean: 1, ci95: null });
});

// The ends are from SciPy's binomtest(wins, games).proportion_ci().
test.each([
  [30, 30, 0.8842967, 1],
  [0, 30, 0, 0.1157033],
  [1, 2, 0.0125791, 0.9874209],
  [29, 30, 0.8278305, 0.9991564],
  [500_000, 1_000_000, 0.4990195, 0.5009805],
  [9_999_997, 10_000_000, 0.9999991, 0.9999999],
])("%d wins of %d get Clopper and Pearson's interval", (wins, games, ...ends) => {
  expect(winsInterval(wins, games)).toEqual(near(ends, 7));
});

test.each([2, 10, 30, 100])('every win rate is covered in at least 19 of 20 runs of %d games', (games) => {
  const intervals = Array.from({ length: games + 1 }, (_, wins) => winsInterval(wins, games));
  for (let rate = 0.001; rate < 1; rate += 0.002) {
    let [chance, covered] = [(1 - rate) ** games, 0];
    for (const [wins, [low, high]] of intervals.entries()) {
      if (low <= rate && rate <= high) covered += chance;
      chance *= (((games - wins) / (wins + 1)) * rate) / (1 - rate);
    }
    expect(covered).toBeGreaterThanOrEqual(0.95);
  }
});

test.each(Object.keys(KINDS))('the mean is covered in 19 of 20 runs with rare disasters: %s', (name) => {
  for (const rate of DISASTER_RATES) {
    const misses = [5, 30, 100].map((games) => shareOfMisses(KINDS[name], rate, 400, games));
    expect(Math.max(...misses), `at ${rate}`).toBeLessThanOrEqual(0.05);
  }
});

test("three sums give nearly the interval that Gaffke's method gets from all the values", () => {
  const random = new Random(1);
  const values = Array.from({ length: 20 }, () => 0.2 + 0.5 * random.real() ** 3);
  const quantile = (end: number, share: number) => {
    const means = Array.from({ length: 20_000 }, () => {
      const weights = [...values, end].map(() => -Math.log(1 - random.real()));
      return tallyOf(weights.map((weight, at) => weight * (values[at] ?? end))).sum / tallyOf(weights).sum;
    });
    return means.sort((a, b) => a - b)[share * means.length];
  };
  expect(intervalOf(values)).toEqual(near([quantile(0, 0.025), quantile(1, 0.975)], 2));
});

test("ordinary scores get an interval not much wider than Student's", () => {
  const random = new Random(1);
  const tally = tallyOf(Array.from({ length: 100 }, () => KINDS.Cavern.pair(random, 0)[1]));
  const [low, high] = estimateOf(tally, KINDS.Cavern.scale).ci95;
  expect((high - low) / (2 * 1.984 * Math.sqrt(tally.squares / 99 / 100))).toBeLessThan(1.2);
});

test('an interval holds the mean and stays on the scale', () => {
  const score = fc.oneof(fc.constantFrom(0, 0.1, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  fc.assert(
    fc.property(fc.array(score, { minLength: 2, maxLength: 40 }), (values) => {
      const { mean, ci95 } = estimateOf(tallyOf(values), SHARES);
      expect(0 <= ci95[0] && ci95[0] <= mean && mean <= ci95[1] && ci95[1] <= 1).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('an open scale reaches as far as the scores did, once there are enough that differ from a forfeit', () => {
  expect(intervalOf(Array(30).fill(1), OPEN)).toEqual(winsInterval(30, 30));
  expect(intervalOf(Array(30).fill(0), OPEN)).toBeNull();
  expect(intervalOf([1, 2, 3, 4, 5], OPEN)).toBeNull();
});

test('a scale with one score, or with a huge one, gives numbers', () => {
  expect(intervalOf([0, 0], { ...OPEN, isOpen: false })).toEqual([0, 0]);
  expect(intervalOf([1, 2], { ...SHARES, high: Number.MAX_VALUE }).every(Number.isFinite)).toBe(true);
});
