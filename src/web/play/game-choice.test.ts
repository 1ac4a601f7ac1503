import { expect, test } from 'vitest';
import { expectToSurviveDamage } from '../../../test/support/damage.ts';
import { findGame } from '../../../test/support/games.ts';
import { parseLink, printLink, setupOf } from './game-choice.ts';

const read = (game: string, query: string) => parseLink(findGame(game), new URLSearchParams(query));

test.each([
  ['hunt', 'arrows=Unlimited&Pits=2&seed=%2B7', 'seed=7&players=person&pits=2&arrows=none'],
  [
    'hunt',
    'seed=-9223372036854775808&deadlyguard=yes',
    'seed=-9223372036854775808&players=person&deadlyGuard=true',
  ],
  ['hunt', 'seed=1&edges=[[1,2],[2,3]]', 'seed=1&players=person&edges=%5B%5B1,2%5D,%5B2,3%5D%5D'],
  ['race', 'loops=.5&players=Random, PERSON&seed=0', 'seed=0&players=random,person&loops=0.5'],
  ['rogue', 'seed=1&rules=KATA', 'seed=1&players=person&rules=kata'],
])('%s?%s has one link, which reads back the same', (game, typed, canonical) => {
  expect(printLink(read(game, typed))).toBe(`#/play/${game}?${canonical}`);
  expect(read(game, canonical)).toEqual(read(game, typed));
});

test('a person takes the deciding seat, and only bots have a cap on turns', () => {
  expect(read('dig', '').bots.map((bot) => bot === null)).toEqual([false, true]);
  expect(setupOf(read('hunt', '')).options.maxTurns).toBeNull();
  expect(setupOf(read('hunt', 'players=random')).options.maxTurns).toBe(200);
});

test('a damaged link gives a game or a clear error', () => {
  expectToSurviveDamage('seed=42&players=person,random&height=9&loops=0.2', (query) =>
    setupOf(read('race', query)),
  );
});

test('a damaged name of an attempt gives the game that it spells, or a clear error', () => {
  const query = new URLSearchParams('seed=1&players=person');
  const pathOf = (which: string) => printLink(parseLink(findGame('hunt'), query, which)).split(/[/?]/)[3];
  for (const whole of ['try-12', 'from-26-3']) {
    expectToSurviveDamage(
      whole,
      (which) => {
        const isNamed = /^(try|from)-/.test(which) && which !== 'try-1';
        expect(pathOf(which)).toBe(isNamed ? which : String(query));
      },
      80,
    );
  }
  expect(pathOf('try-999999999')).toBe('try-999999999');
  expect(() => pathOf('try-1000000000')).toThrow('"try-1000000000" names no game');
});
