import { expect, test } from 'vitest';
import { findGame } from '../../test/support/games.ts';
import { heirOf } from './play-on.ts';

test.each([
  ['careful', 'careful'],
  ['random then careful', 'careful'],
  ['mybot.py', 'champion'],
  ['person', null],
])('the seat of "%s" goes to the bot %s', (name, bot) => {
  expect(heirOf(findGame('hunt'), { seats: [name] }, 0).bot).toBe(bot);
});
