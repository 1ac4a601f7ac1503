import { expect, test } from 'vitest';
import { Tally } from './tally.ts';

function tallyOf(values: number[]) {
  const tally = new Tally();
  for (const value of values) tally.add(value);
  return tally;
}

test('a figure that does not exist is null', () => {
  expect(tallyOf([])).toMatchObject({ mean: null, ci95: null });
  expect(tallyOf([3])).toMatchObject({ mean: 3, ci95: null });
});

test("the interval is Student's", () => {
  // The 97.5% quantile with 4 degrees of freedom is 2.7764.
  const margin = 2.7764 * Math.sqrt(2.5 / 5);
  expect(tallyOf([1, 2, 3, 4, 5]).ci95).toEqual([
    expect.closeTo(3 - margin, 3),
    expect.closeTo(3 + margin, 3),
  ]);
});

test('it nears the normal one for many values, however large they are', () => {
  const { mean, ci95 } = tallyOf(Array.from({ length: 1e6 }, (_, index) => 1e9 + (index % 2)));
  expect((ci95[1] - mean) / (0.5 / 1000)).toBeCloseTo(1.96, 2);
});
