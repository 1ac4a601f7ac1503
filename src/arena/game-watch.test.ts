import { expect, test } from 'vitest';
import { findGame, startMatch } from '../../test/support/games.ts';
import { ProcessSeat } from '../programs/process/process-seat.ts';
import { GameWatch, LOG_CHARACTERS_A_GAME } from './game-watch.ts';

/** What is heard after a first write of this length. */
function heardAfter(length: number): string[] {
  const seat = Object.create(ProcessSeat.prototype, { isTimed: { value: true } });
  const heard = [];
  const audience = { hear: ({ text }) => heard.push(text) };
  const watch = GameWatch.of(
    startMatch(findGame('hunt')),
    [seat],
    { wants: { logs: true }, settings: {} },
    audience,
  );
  seat.onLog(Buffer.alloc(length, 'x'));
  watch.close();
  return heard.slice(1);
}

test("a game's log is passed on up to its limit, and then says that the rest is left out", () => {
  expect(heardAfter(LOG_CHARACTERS_A_GAME)).toEqual([]);
  expect(heardAfter(LOG_CHARACTERS_A_GAME + 1)).toEqual([expect.stringContaining('log is left out')]);
});
