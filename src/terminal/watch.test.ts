import { expect, test, vi } from 'vitest';
import { findGame } from '../../test/support/games.ts';
import { matchAfter } from '../../test/support/reviews.ts';
import { lineText } from '../core/picture.ts';
import { recordReplay } from '../referee/replay.ts';
import { reviewGame } from '../referee/review/review.ts';
import { Timeline } from '../referee/timeline.ts';
import { watch } from './watch.ts';

test('a review that comes with a game is shown, and not worked out again', async () => {
  const match = matchAfter(findGame('race'), { map: ['3 5\n1*O*2\n*****\n*****'] }, [
    { type: 'move', dir: 'S' },
  ]);
  const timeline = new Timeline(recordReplay(match, ['ann', 'bob']), match.setup);
  const { turns, ...rest } = reviewGame(match, 0);
  const review = { ...rest, turns: [{ ...turns[0], verdict: 'blunder', why: 'As the batch found.' }] };
  const window = { show: vi.fn(), key: async () => 'q' };
  await watch(window, [{ timeline, reviewSeat: 0, review }]);
  const frames = window.show.mock.calls.map(([frame]) => frame({ width: 80, height: 24 }).map(lineText));
  expect(frames).toEqual([expect.arrayContaining(['As the batch found.'])]);
});
