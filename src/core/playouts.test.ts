import { expect, test } from 'vitest';
import { comparePlayouts } from './playouts.ts';
import { Random } from './random.ts';

/** Each candidate wins with its own chance, by dice that differ between candidates unless `isPaired`. */
function compare(chances: number[], played: number, { seed = 0, isPaired = false, work = 3000 } = {}) {
  let games = 0;
  const comparison = comparePlayouts({
    count: chances.length,
    played,
    play(candidate, world) {
      games++;
      const dice = new Random(BigInt(seed * 1e6 + world * 10 + (isPaired ? 0 : candidate)) * 0x9e3779b97f4an);
      return Number(dice.chance(chances[candidate]));
    },
    surprise: () => 1,
    firstWorlds: 16,
    precision: 0.005,
    isSpent: () => games >= work,
  });
  return { ...comparison, games, loss: comparison.bestValue - comparison.value };
}

test('finds the best action where the first is not, and the loss against it', () => {
  const { best, loss, noise } = compare([0.5, 0.3, 0.8], 1);
  expect(best).toBe(2);
  expect(loss).toBeCloseTo(0.5, 1);
  expect(noise).toBeLessThan(0.1);
});

test('seldom takes one of several equal actions for better', () => {
  const faulted = Array.from({ length: 60 }, (_, seed) => compare([0.5, 0.5, 0.5, 0.5], 3, { seed })).filter(
    ({ loss, noise }) => loss > noise,
  );
  expect(faulted.length).toBeLessThanOrEqual(2);
});

test('luck that strikes both actions cancels', () => {
  const noiseOf = (isPaired: boolean) => compare([0.52, 0.5], 1, { isPaired }).noise;
  expect(noiseOf(true)).toBeLessThan(noiseOf(false) / 3);
});

test('stops when the work is spent, but has played both actions twice', () => {
  expect(compare([0.9, 0.1], 1, { work: 0 })).toMatchObject({ games: 4, worlds: 2 });
  expect(compare([0.51, 0.5], 1, { work: 100 }).games).toBeLessThanOrEqual(102);
});
