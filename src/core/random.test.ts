import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botSeed } from './hash.ts';
import { Random } from './random.ts';

test('a seed is the same as a number and as a bigint', () => {
  fc.assert(
    fc.property(
      fc.maxSafeInteger(),
      (seed) => new Random(seed).uint32() === new Random(BigInt(seed)).uint32(),
    ),
  );
});

test.each([
  ['neighbouring seeds', (index: number) => new Random(index)],
  ['seeds that differ in the high half', (index: number) => new Random(BigInt(index) << 32n)],
  ['the streams of one seed', (index: number) => new Random(1, index)],
])('the first two draws of %s are spread evenly', (_, make) => {
  const counts = Array(100).fill(0);
  for (let index = 0; index < 20_000; index++) {
    const random = make(index);
    counts[random.int(10) * 10 + random.int(10)]++;
  }
  // Chi-squared with 99 degrees of freedom passes 149 once in a thousand times.
  expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(149);
});

test('a shuffle can give every order', () => {
  const random = new Random(1);
  expect(new Set(Array.from({ length: 300 }, () => random.shuffle([1, 2, 3, 4]).join())).size).toBe(24);
});

test("a bot's seed is the start of the SHA-256 of salt, seed and seat", () => {
  const salts = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ minLength: 20, maxLength: 140, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.nat(1), salts, (seed, seat, salt) => {
      const digest = createHash('sha256').update(`${salt}:${seed}:${seat}`).digest();
      expect(botSeed(seed, seat, salt)).toBe(digest.readUInt32BE());
    }),
  );
});

test('a weighted pick follows the weights, and never takes what has none', () => {
  const random = new Random(1);
  const odds = Object.entries({ never: 0, rare: 1, usual: 3 });
  const picks = Array.from({ length: 4000 }, () => random.weighted(odds));
  expect(picks).not.toContain('never');
  expect(picks.filter((pick) => pick === 'rare').length / 4000).toBeCloseTo(0.25, 1);
  expect(() => random.weighted([])).toThrow('nothing to pick from');
});
