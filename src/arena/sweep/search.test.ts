import { expect, test } from 'vitest';
import { FIELDS, simulateSweeps } from '../../../test/support/simulated-sweeps.ts';
import { listedSeeds, seedChain } from '../../core/seeds.ts';
import { SHARES } from '../../referee/scale.ts';
import { Search } from './search.ts';
import { sweepSeeds } from './sweep-seeds.ts';

test.each([
  ['Wins, 80% to 40%', 10, 0.45],
  ['Fewer probes, more misses', 10, 0.4],
  ['Rare disasters', 3, 0.5],
  ['Heavy tails', 3, 0.4],
])('%s: dropping saves games and keeps the best', (name, count, mostPlayed) => {
  const { played, droppedBest, wrongVerdict } = simulateSweeps(FIELDS[name], count, 500, 60);
  expect(played).toBeLessThan(mostPlayed);
  expect(droppedBest).toBeLessThan(0.02);
  expect(wrongVerdict).toBeLessThan(0.02);
});

test('the luckiest of many equals fools neither the dropping, the interval nor the verdict', () => {
  const figures = simulateSweeps(FIELDS['Wins, all 80%'], 30, 100, 300);
  expect(figures.played).toBeGreaterThan(0.95);
  expect(figures.coveredInSearch).toBeLessThan(0.85);
  expect(figures.covered).toBeGreaterThan(0.93);
  expect(figures.wrongVerdict).toBeLessThan(0.06);
});

function searchOf(scores: Record<string, (seed: number) => number>, seeds: number, scale = SHARES) {
  const all = Object.keys(scores).map((name) => ({
    name,
    values: [],
    margin: 0,
    forfeits: 0,
    isYardstick: name === 'yardstick',
  }));
  const search = new Search(all, { name: 'score', better: 'high', scale });
  for (const { from, to, playing } of search.rounds(seeds))
    for (const { name, values } of playing)
      for (let seed = from; seed < to; seed++) values.push(scores[name](seed));
  return search.ranking().map((each) => [each.name, each.values.length, search.dropped.get(each)]);
}

test('a yardstick drops nothing, and the search ends when one setting is left', () => {
  expect(searchOf({ bad: () => 0, fair: (seed) => Number(seed % 4 === 0), yardstick: () => 1 }, 500)).toEqual(
    [
      ['yardstick', 40, undefined],
      ['fair', 40, undefined],
      ['bad', 40, 40],
    ],
  );
});

test('a setting that was dropped does not come first for its easy seeds', () => {
  const early = (score: number) => (seed: number) => (seed < 20 ? score : 0);
  expect(searchOf({ poor: early(0.5), good: early(1), alike: early(1) }, 100).map(([name]) => name)).toEqual([
    'good',
    'alike',
    'poor',
  ]);
});

test('where a game does not say how good a score can be, a rare great one is waited for', () => {
  const scores = { steady: () => 1, rare: (seed) => (seed % 50 === 49 ? 1000 : 0) };
  expect(searchOf(scores, 300, { low: 0, high: 0, isOpen: true })[0]).toEqual(['rare', 300, undefined]);
});

test('fresh seeds are a chain that follows from the first seed, and avoid a list that holds them', () => {
  const { fresh } = sweepSeeds(seedChain(7n, 30), 10, 2);
  expect([...fresh]).toEqual([...seedChain(fresh[0], 10)]);
  expect(sweepSeeds(listedSeeds([7n, 8n]), 10, 5).fresh).toEqual(fresh);
  expect(sweepSeeds(listedSeeds([8n, 7n]), 10, 5).fresh).not.toEqual(fresh);
  for (const taken of [fresh[9], fresh[3] ^ (1n << 50n)]) {
    const other = sweepSeeds(listedSeeds([7n, taken]), 10, 2).fresh;
    expect(other.filter((seed) => fresh.includes(seed))).toHaveLength(0);
  }
});

test('a seed that is listed again is searched once', () => {
  expect([...sweepSeeds(listedSeeds([8n, 7n, 8n, 8n, 9n, 7n]), 1, 2).search]).toEqual([8n, 7n, 9n]);
});

test('all settings together may play 10,000,000 seeds, and no more', () => {
  expect(sweepSeeds(seedChain(1n, 9999), 500, 1000).search).toHaveLength(9999);
  expect(() => sweepSeeds(seedChain(1n, 9999), 501, 1000)).toThrow('too many seeds');
});
