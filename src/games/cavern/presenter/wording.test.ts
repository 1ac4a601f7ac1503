import fc from 'fast-check';
import { expect, test } from 'vitest';
import { multiplierFor, scoreOf } from '../world/scoring.ts';
import { describeEnding } from './wording.ts';

test('the printed sum comes out, and says so where it is rounded', () => {
  fc.assert(
    fc.property(fc.nat(200_000), fc.integer({ min: 1, max: 90 }), fc.nat(300), (gold, minFind, extra) => {
      const steps = minFind + extra;
      const multiplier = multiplierFor(steps, minFind);
      const score = scoreOf(multiplier, gold);
      const line = describeEnding({
        ending: 'escaped',
        scores: [score],
        stats: [{ gold, steps, minFind, multiplier }],
      }).at(-1)!;
      const [, whole, places = ''] = line.match(/× (\d)\.?(\d+)? =/)!;
      const [product, unit] = [BigInt(whole + places) * BigInt(gold), 10n ** BigInt(places.length)];
      expect([Number(product / unit), line.includes('rounded down')]).toEqual([score, product % unit !== 0n]);
      expect(Number(`${whole}.${places}`)).toBeCloseTo(multiplier, 2);
    }),
    { numRuns: 2000 },
  );
});
