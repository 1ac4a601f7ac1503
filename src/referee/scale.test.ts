import { expect, test } from 'vitest';
import { echo } from '../../test/support/echo.ts';
import { findGame, GAMES, playBots, startMatch } from '../../test/support/games.ts';
import { pointsScaleOf, scaleOf } from './scale.ts';
import { createSetup } from './setup.ts';

const closed = (low: number, high: number) => ({ low, high, isOpen: false });
const withoutRange = (id: string) => createSetup({ ...findGame(id), scoreRange: undefined });
const KATA = { rules: 'kata', spawn: false };

test.each([
  ['hunt', {}, 1],
  ['race', {}, 1],
  ['dig', { settings: { n: 9 } }, 101],
  ['cavern', {}, 40_000],
  ['cavern', { map: [0, 100].map((gold) => `1:2,trgt:1\n0,0,0,${gold},ENTRANCE=1-1\n1,0,1,0,ORB=0-1`) }, 130],
  ['rogue', {}, 21_030],
  ['rogue', { settings: { maxTurns: null } }, 21_030],
  ['rogue', { settings: { maxTurns: 250 } }, 3000],
  ['rogue', { settings: { rules: 'kata' } }, 721],
  ['rogue', { settings: { rules: 'kata', maxTurns: 1e9 } }, 721],
  ['rogue', { settings: { ...KATA, monsters: 2 } }, 50],
  ['rogue', { settings: KATA, map: ['@.S.D.S'] }, 29],
])('the scale of %s with %j ends at %d', (id, world, high) => {
  expect(scaleOf(startMatch(findGame(id), world).setup, 0)).toEqual(closed(0, high));
});

test.each(GAMES)('the scores of $id lie in its range, whose bad end is a forfeit', async (game) => {
  const bots = game.seats.map(() => 'random');
  const { match } = await playBots(game, bots, game.id === 'rogue' ? { settings: { maxTurns: 200 } } : {});
  for (const [seat, { better }] of game.seats.entries()) {
    const { min, max = Infinity } = game.scoreRange(match.setup.options, seat);
    expect(startMatch(game).state.forfeit(seat).scores[seat]).toBe(better === 'high' ? min : max);
    expect(match.outcome.scores[seat]).toBeGreaterThanOrEqual(min);
    expect(match.outcome.scores[seat]).toBeLessThanOrEqual(max);
  }
});

test('forfeits stand in for the ends that a game does not declare', () => {
  expect(scaleOf(withoutRange('race'), 1)).toEqual(closed(0, 1));
  expect(scaleOf(withoutRange('dig'), 1)).toEqual(closed(0, 37));
  expect(scaleOf(createSetup(echo), 0)).toEqual({ low: 10, high: 10, isOpen: true });
  expect(scaleOf(createSetup({ ...echo, scoreRange: () => ({ min: 1 }) }), 0)).toEqual(closed(1, 10));
  expect(scaleOf(createSetup({ ...echo, scoreRange: () => ({ max: 12 }) }), 0).isOpen).toBe(true);
});

test('a seed played both ways round gives two matches of Race, and one of Dig', () => {
  const scales = ['race', 'dig'].map((id) => pointsScaleOf(createSetup(findGame(id))));
  expect(scales).toEqual([closed(0, 2), closed(0, 1)]);
});
