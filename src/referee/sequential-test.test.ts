import { describe, expect, test } from 'vitest';
import { DISASTER_RATES, KINDS, runTest, shareOfVerdicts } from '../../test/support/simulated-scores.ts';
import { Random } from '../core/random.ts';
import { SHARES } from './scale.ts';

const OPEN = { low: 0, high: 0, isOpen: true };

/** Tests on up to 1,000 pairs, each with a seed of its own. */
function trials(count: number, pair: (random: Random) => number[], scale = SHARES, cap = 1000) {
  return Array.from({ length: count }, (_, trial) => {
    const random = new Random(trial);
    return runTest(scale, () => pair(random), cap);
  });
}

const signs = (runs, wanted: number) => runs.filter(({ sign }) => sign === wanted).length;
const wins = (random: Random, chance: number) => Number(random.chance(chance));
const skewed = (random: Random) => Math.exp(6 * random.real());

describe('equal means get a verdict in at most 5% of trials', () => {
  test.each(Object.keys(KINDS))('with disasters: %s', (name) => {
    for (const rate of DISASTER_RATES)
      expect(shareOfVerdicts(KINDS[name], rate, 200, 300), `at ${rate}`).toBeLessThanOrEqual(0.05);
  });

  test.each([
    ['coin tosses', (random) => [wins(random, 0.5)].flatMap((won) => [won, 1 - won]), SHARES],
    ['wins at 21%', (random) => [wins(random, 0.21), wins(random, 0.21)], SHARES],
    ['rare losses', (random) => [wins(random, 0.99), wins(random, 0.99)], SHARES],
    ['skewed scores', (random) => [skewed(random), skewed(random)], OPEN],
    ['a jackpot that nobody declared', (random) => [2, 100 * wins(random, 0.02)], OPEN],
    ['a disaster worse than a forfeit', (random) => [8, 10 - 100 * wins(random, 0.02)], OPEN],
  ])('%s', (_, pair, scale) => {
    expect(signs(trials(500, pair, scale), 0)).toBeGreaterThanOrEqual(475);
  });
});

test('wins at 35% are told from wins at 21%, and the interval holds the true gap', () => {
  const runs = trials(200, (random) => [wins(random, 0.21), wins(random, 0.35)]);
  expect(signs(runs, 1)).toBeGreaterThanOrEqual(195);
  expect(signs(runs, -1)).toBe(0);
  const covering = runs.filter(({ test }) => test.interval[0] <= 0.14 && test.interval[1] >= 0.14);
  expect(covering.length).toBeGreaterThanOrEqual(190);
});

test('the interval holds the mean, stays possible, and leaves out 0 just when there is a sign', () => {
  const runs = trials(100, (random) => [random.real(), random.real() ** 2], SHARES, 40);
  expect([signs(runs, 0), signs(runs, -1)].every((count) => count > 5)).toBe(true);
  for (const { test, sign } of [...runs, ...trials(1, () => [0, 1]), ...trials(1, () => [1, 1])]) {
    const [low, high] = test.interval;
    expect([-1, low, test.mean, high, 1].toSorted((a, b) => a - b)).toEqual([-1, low, test.mean, high, 1]);
    expect(Number(low > 0) - Number(high < 0)).toBe(sign);
  }
});

test('a lead that never fails is settled as late as an unseen disaster demands, and as foretold', () => {
  const { scale } = KINDS.Dig;
  const { count, sign } = runTest(scale, () => [19, 18], 1000);
  expect(sign).toBe(-1);
  // A miss in one game of 19 would make up for it, and until then has a chance over 2.5% of not showing.
  expect(count).toBeGreaterThan(Math.log(0.025) / Math.log(18 / 19));
  expect(count).toBeLessThan(250);
  expect(Math.abs(runTest(scale, () => [19, 18], 30).test.pairsNeeded - (count - 30))).toBeLessThanOrEqual(5);
});

test.each([
  ['too few', [0, 1], SHARES, 15],
  ['too few for an open scale', [0, 1], OPEN, 195],
  ['no difference', [1, 1], SHARES, null],
  ['a difference too small for any batch', [0, 1e-9], SHARES, null],
])('the pairs still needed after five: %s', (_, pair, scale, needed) => {
  expect(runTest(scale, () => pair, 5).test).toMatchObject({ sign: 0, interval: null, pairsNeeded: needed });
});

test('a score beyond the scale undoes the winnings of bets that it shows to have been too bold', () => {
  const pairs = [...Array(19).fill([0, 1]), [1000, 1000]];
  expect(runTest(SHARES, () => pairs.shift(), 20).sign).toBe(0);
  expect(runTest(SHARES, () => [0, 1], 20).sign).toBe(1);
});
