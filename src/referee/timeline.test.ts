import { expect, test } from 'vitest';
import { findGame, playBots } from '../../test/support/games.ts';
import { recordReplay } from './replay.ts';
import { Timeline } from './timeline.ts';

const { match } = await playBots(findGame('cavern'), ['greedy']);
const replay = recordReplay(match, ['greedy']);

test('a moment is the same from whichever side it is reached, and a walk is split into its steps', () => {
  const timeline = new Timeline(replay, match.setup);
  const { moves, truths } = timeline;
  expect(moves.length).toBeGreaterThan(replay.actions.length);
  expect(moves.at(-1).turn).toBe(replay.actions.length);
  for (const moment of [moves.length, 3, 20, 0]) {
    expect(timeline.at(moment).state.reveal()).toEqual(truths[moment]);
    expect(timeline.at(moment).sight(0)).toEqual(timeline.sights(0)[moment]);
  }
  expect(timeline.outcome).toEqual(match.outcome);
});

test('it ends early at an action that the rules refuse', () => {
  const timeline = new Timeline(
    { ...replay, actions: replay.actions.with(2, { type: 'dance' }) },
    match.setup,
  );
  expect([timeline.moves.length, timeline.outcome]).toEqual([2, null]);
  expect(timeline.verify()).toMatch(/^action 3 is refused/);
});
