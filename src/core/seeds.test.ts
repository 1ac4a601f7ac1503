import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asPeopleSaveIt, expectToSurviveDamage } from '../../test/support/damage.ts';
import { listedSeeds, parseSeed, parseSeedFile, parseSeedList, repeatFinder, seedChain } from './seeds.ts';
import { decodeFile } from './text.ts';

test.each([
  ['0', 0n],
  [' +7 ', 7n],
  ['9223372036854775807', 2n ** 63n - 1n],
  ['-9223372036854775808', -(2n ** 63n)],
])('%j is a seed', (text, seed) => {
  expect(parseSeed(text)).toBe(seed);
});

test.each([
  ['9223372036854775808', /64-bit/],
  ['-9223372036854775809', /64-bit/],
  ['1.5', /whole number/],
  ['1e3', /whole number/],
  ['0x10', /whole number/],
  ['', /whole number/],
])('%j is none', (text, cause) => {
  expect(() => parseSeed(text)).toThrow(cause);
});

test('the chain follows java.util.Random', () => {
  expect([...seedChain(42n, 3)]).toEqual([42n, -5025562857975149833n, 8761777683300016314n]);
});

test.each([
  ['1..3', [1n, 2n, 3n]],
  ['3,5,-8', [3n, 5n, -8n]],
  ['-2 .. -1, 7,', [-2n, -1n, 7n]],
])('the list %j', (text, seeds) => {
  const list = parseSeedList(text);
  expect([list.count, [...list], [...list]]).toEqual([seeds.length, seeds, seeds]);
});

test.each([
  ['5..1', /backwards/],
  ['1..', /not a range/],
  ['1..2..3', /not a range/],
  [',', /at least one/],
  ['1..10000001', /limit is 10,000,000/],
  ['-9223372036854775808..9223372036854775807', /limit/],
])('the list %j is refused', (text, cause) => {
  expect(() => parseSeedList(text)).toThrow(cause);
});

test('a list may be as long as the limit', () => {
  expect(parseSeedList('1..10000000').count).toBe(10_000_000);
});

test.each(Object.entries(asPeopleSaveIt('# week 3\n1..2\n-9\n')))('a seed file with %s', (_, bytes) => {
  expect([...parseSeedFile(decodeFile('seeds.txt', bytes))]).toEqual([1n, 2n, -9n]);
});

test('a wrong seed in a file is named by its line', () => {
  expect(() => parseSeedFile({ name: 'seeds.txt', text: '1\n\ntwo' })).toThrow(/^seeds.txt, line 3: .*"two"/);
});

test('damaged lists give seeds or a named error', () => {
  expectToSurviveDamage('1..100,-5025562857975149833, 7', parseSeedList);
  expectToSurviveDamage('# seeds\n1..100\n-8\n', (text) => parseSeedFile({ name: 'seeds.txt', text }));
});

test('a repeat is a seed that came earlier in its list, however the ranges overlap', () => {
  const range = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.nat(6));
  fc.assert(
    fc.property(fc.array(range, { minLength: 1, maxLength: 5 }), (ranges) => {
      const seeds = parseSeedList(ranges.map(([first, more]) => `${first}..${first + more}`).join());
      const all = [...seeds];
      const repeats = all.map((seed, index) => all.indexOf(seed) < index);
      expect(all.map(repeatFinder(seeds))).toEqual(repeats);
      expect(all.map(repeatFinder(listedSeeds(all)))).toEqual(repeats);
    }),
  );
});
