import { expect, test } from 'vitest';
import { playBots } from '../../../../test/support/games.ts';
import { faultsOf, reviewOf } from '../../../../test/support/reviews.ts';
import { reviewGame } from '../../../referee/review/review.ts';
import { hunt } from '../game.ts';

const go = (room: number) => ({ type: 'move', room });
const shoot = (room: number) => ({ type: 'shoot', room });

/** Its tunnels are written as `1-2 2-3`. */
function cave(tunnels: string, guard: number, pit: number, settings = {}) {
  const edges = tunnels.split(' ').map((pair) => pair.split('-').map(Number));
  return {
    map: [JSON.stringify({ edges, start: 1, guard, pits: [pit] })],
    settings: { pits: 1, bats: 0, ...settings },
  };
}

const WITH_A_SAFE_WAY = '1-2 2-3 2-4 3-8 4-8 1-5 5-6 6-7';
const ONLY_BY_A_RISK = '1-2 2-3 2-4 3-5 4-5 5-6';

test.each([
  ['wins', 3, null],
  ['loses', 4, 0],
])('a needless gamble is the same blunder if it %s', (_, pit, score) => {
  const review = reviewOf(hunt, cave(WITH_A_SAFE_WAY, 7, pit), [go(2), go(4)]);
  expect(review.score).toBe(score);
  expect(review).not.toHaveProperty('badLuck');
  expect(faultsOf(review)).toMatchObject([
    {
      turn: 2,
      verdict: 'blunder',
      loss: 0.5,
      kind: 'pit',
      best: go(1),
      why: 'Room 4 had a 50% chance of a pit. Room 1 was proven safe.',
    },
  ]);
});

test.each([3, 4])('a forced gamble on room %i that loses is bad luck', (room) => {
  const review = reviewOf(hunt, cave(ONLY_BY_A_RISK, 6, room, { arrows: 1 }), [go(2), go(room)]);
  expect(review.turns.map(({ kind }) => kind)).toEqual([undefined, undefined]);
  expect(review.badLuck).toMatchObject({
    turn: 2,
    chance: 0.5,
    why: 'This time it lost, as it does 50% of the time.',
  });
});

test('a wasted turn or arrow costs only where it is scarce', () => {
  const second = (action: object, settings: object) =>
    reviewOf(hunt, cave(WITH_A_SAFE_WAY, 7, 3, settings), [go(5), action]).turns[1];
  expect(second(go(1), {})).toMatchObject({ verdict: 'best', loss: 0 });
  expect(second(go(1), { maxTurns: 3 })).toMatchObject({ verdict: 'blunder', kind: 'wasted-turn' });
  expect(second(shoot(1), { arrows: 1 })).toMatchObject({
    verdict: 'blunder',
    kind: 'wasted-arrow',
    why: expect.stringContaining('a miss would lose, as this was your last arrow.'),
  });
});

test('pacing until the turns run out is a waste of them, and no bad luck', () => {
  const pacing = Array.from({ length: 200 }, (_, turn) => go(turn % 2 ? 1 : 5));
  const review = reviewOf(hunt, cave(WITH_A_SAFE_WAY, 7, 3, { maxTurns: 200 }), pacing);
  expect(review).not.toHaveProperty('badLuck');
  expect(review.lost).toBeGreaterThan(0.9);
  expect(faultsOf(review).at(-1)).toMatchObject({
    kind: 'wasted-turn',
    why: expect.stringMatching(/but you had been there\..*had been in no new room since turn 1\.$/),
  });
});

test("the champion's games have no mistake", async () => {
  for (const seed of [1, 2, 3]) {
    const { match } = await playBots(hunt, ['champion'], { seed });
    expect(faultsOf(reviewGame(match, 0))).toEqual([]);
  }
});
