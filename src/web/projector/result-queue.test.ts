import { expect, test } from 'vitest';
import { ResultQueue } from './result-queue.ts';

const LIVE = { game: 99, names: ['Moles', null] };

test.each([
  [5, [1, 2, 3, 4, 5, 5, 99]],
  [6, [1, 3, 4, 5, 6, 6, 99]],
])('of %i quick games the first is shown, and at most four wait for their turn', (count, shown) => {
  const queue = new ResultQueue();
  const shownAt = (ms: number, game?: number) =>
    queue.shown({ snapshot: LIVE, finished: game && { game } }, ms).game;
  shownAt(0);
  for (let game = 1; game <= count; game++) shownAt(0, game);
  expect([3999, 4000, 8000, 12_000, 16_000, 23_999, 24_000].map((ms) => shownAt(ms, count))).toEqual(shown);
});
