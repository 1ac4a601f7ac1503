import { expect, test } from 'vitest';
import { z } from 'zod';
import { findGame, startMatch } from '../../test/support/games.ts';
import { botsPlayOn } from './play-on.ts';
import { recordReplay } from './replay.ts';
import { Timeline } from './timeline.ts';

test.each([
  [20_000, { ending: 'over' }],
  [20_001, null],
])('a bot that plays on a game of %i turns stops after 20,000', (turns, outcome) => {
  const hunt = findGame('hunt');
  const match = startMatch({
    ...hunt,
    schemas: { ...hunt.schemas, action: z.object({}) },
    bots: [{ name: 'idle', start: () => () => ({}) }],
    start(options) {
      let left = turns;
      return {
        options,
        seat: 0,
        outcome: null,
        view: () => ({}),
        act() {
          if (--left === 0) this.outcome = { ending: 'over' };
          return [];
        },
      };
    },
  });
  const steps = botsPlayOn(new Timeline(recordReplay(match, ['person']), match.setup), 0, 'idle');
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect([step.value.actions.length, step.value.outcome]).toEqual([20_000, outcome]);
});
