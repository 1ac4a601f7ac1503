import { expect, test } from 'vitest';
import { tallyOf } from '../../test/support/simulated-scores.ts';

test('no values have no mean', () => {
  expect(tallyOf([]).mean).toBeNull();
});

test.each([0, 1e9])('the sums are those about the mean, however large the values: %d', (offset) => {
  expect(tallyOf([1, 9, 2, 4].map((value) => offset + value))).toMatchObject({
    mean: offset + 4,
    least: offset + 1,
    most: offset + 9,
    squares: expect.closeTo(9 + 25 + 4, 4),
    cubes: expect.closeTo(-27 + 125 - 8, 4),
  });
});

test('`with` leaves the tally as it was', () => {
  const tally = tallyOf([1, 2]);
  expect([tally.with(6).mean, tally.mean]).toEqual([3, 1.5]);
});
