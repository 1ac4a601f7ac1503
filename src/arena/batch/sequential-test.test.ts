import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { SequentialTest } from './sequential-test.ts';

/** How many of the trials name each sign, looking after every one of up to 1,000 values. */
function verdicts(draw: (random: Random) => number, trials: number) {
  const counts = { '-1': 0, 0: 0, 1: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const [random, sequence] = [new Random(trial), new SequentialTest()];
    for (let count = 0; count < 1000 && sequence.sign === 0; count++) sequence.add(draw(random));
    counts[sequence.sign]++;
  }
  return counts;
}

const wins = (random: Random, chance: number) => Number(random.chance(chance));
const skewed = (random: Random) => Math.exp(6 * random.real());

test.each([
  ['coin tosses', (random) => 2 * wins(random, 0.5) - 1],
  ['wins at 21%', (random) => wins(random, 0.21) - wins(random, 0.21)],
  ['rare losses', (random) => wins(random, 0.99) - wins(random, 0.99)],
  ['skewed scores', (random) => skewed(random) - skewed(random)],
])('equals are told apart in at most 5%% of trials: %s', (_, draw) => {
  expect(verdicts(draw, 1000)[0]).toBeGreaterThanOrEqual(950);
});

test('wins at 35% are told from wins at 21%', () => {
  const counts = verdicts((random) => wins(random, 0.35) - wins(random, 0.21), 200);
  expect(counts[1]).toBeGreaterThanOrEqual(195);
  expect(counts[-1]).toBe(0);
});
