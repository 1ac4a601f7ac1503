// Made-up bots whose true means are known, for counting how often verdicts and intervals are wrong.

import { Random } from '../../src/core/random.ts';
import { estimateOf } from '../../src/referee/estimate.ts';
import { scaleOf } from '../../src/referee/scale.ts';
import { SequentialTest } from '../../src/referee/sequential-test.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { Tally } from '../../src/referee/tally.ts';
import { echo } from './echo.ts';
import { findGame } from './games.ts';

export const DISASTER_RATES = [0.02, 0.05, 0.1, 0.2];

const scaleFor = (id: string, options = {}, seat = 0) => scaleOf(createSetup(findGame(id), options), seat);
const exponential = (random: Random) => -Math.log(1 - random.real());

/** Both play one world, which has a `usual` score. The gambler gets that or `rare`, and the steady bot their mean. */
function kind(scale, usualMean: number, usual: (random: Random) => number, rare: number) {
  const blend = (score: number, rate: number) => score + rate * (rare - score);
  return {
    scale,
    mean: (rate: number) => blend(usualMean, rate),
    pair(random: Random, rate: number) {
      const score = usual(random);
      return [blend(score, rate), random.chance(rate) ? rare : score];
    },
  };
}

/** Where scores are only wins, draws and losses, the steady bot has `lesser` as often as evens the means. */
function winsKind(scale, lesser: number) {
  return {
    scale,
    mean: (rate: number) => 1 - rate,
    pair: (random: Random, rate: number) => [
      random.chance(rate / (1 - lesser)) ? lesser : 1,
      random.chance(rate) ? 0 : 1,
    ],
  };
}

/** The usual scores have about the mean and spread of a good built-in bot's. */
export const KINDS = {
  Hunt: winsKind(scaleFor('hunt'), 0),
  Race: winsKind(scaleFor('race'), 0.5),
  Dig: kind(scaleFor('dig', {}, 1), 18, () => 18, 37),
  Cavern: kind(
    scaleFor('cavern'),
    19_000,
    (random) => 1000 + 6000 * (exponential(random) + exponential(random) + exponential(random)),
    0,
  ),
  Rogue: kind(
    scaleFor('rogue'),
    18_000,
    (random) => (random.chance(0.75) ? random.between(21_000, 21_600) : random.between(5200, 11_000)),
    0,
  ),
  "Rogue's kata": kind(
    scaleFor('rogue', { rules: 'kata' }),
    385,
    (random) => (random.chance(0.7) ? random.between(300, 760) : (140 / 3) * exponential(random)),
    0,
  ),
  'No declared range': kind(scaleOf(createSetup(echo), 0), 3, (random) => random.between(2, 4), 10),
  'Rogue, with rare wins': kind(scaleFor('rogue'), 3000, (random) => random.between(2000, 4000), 21_000),
};

/** The sign and the count at which the test stops, looking after every pair. */
export function runTest(scale, pair: () => number[], cap: number) {
  const test = new SequentialTest(scale);
  let count = 0;
  for (; count < cap && test.sign === 0; count++) test.add(...pair());
  return { test, sign: test.sign, count };
}

export function shareOfVerdicts({ scale, pair }, rate: number, trials: number, cap: number): number {
  let verdicts = 0;
  for (let trial = 0; trial < trials; trial++) {
    const random = new Random(trial, 1);
    verdicts += Math.abs(runTest(scale, () => pair(random, rate), cap).sign);
  }
  return verdicts / trials;
}

export function tallyOf(values: Iterable<number>): Tally {
  const tally = new Tally();
  for (const value of values) tally.add(value);
  return tally;
}

/** The share of runs whose interval for the gambler leaves out the true mean. */
export function shareOfMisses({ scale, pair, mean }, rate: number, trials: number, games: number): number {
  let misses = 0;
  for (let trial = 0; trial < trials; trial++) {
    const random = new Random(trial, 2);
    const { ci95 } = estimateOf(tallyOf(Array.from({ length: games }, () => pair(random, rate)[1])), scale);
    misses += Number(ci95 !== null && !(ci95[0] <= mean(rate) && mean(rate) <= ci95[1]));
  }
  return misses / trials;
}
