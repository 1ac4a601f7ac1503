import { expect, test, vi } from 'vitest';
import { startMatch } from '../../test/support/games.ts';
import { cavern } from '../games/cavern/game.ts';
import { dig } from '../games/dig/game.ts';
import { Forfeit } from './forfeit.ts';
import { playMatch } from './play.ts';
import { resultOf } from './results.ts';
import { matchesOf } from './scoreboard.ts';
import { BuiltInSeat, findBuiltIn, Unreadable } from './seat.ts';

/** Plays `shortest` under a clock that `meddle` may move on, or answers in its place. */
async function playCavern(meddle, { seat = {}, timeLimitMs = undefined } = {}) {
  const bot = new BuiltInSeat(findBuiltIn(cavern, 'shortest'));
  const clock = { ms: 0 };
  const heard = [];
  let action: unknown;
  const player = {
    name: 'meddler',
    isTimed: true,
    start(message) {
      clock.ms += 9000;
      bot.start(message);
    },
    ask(turn) {
      heard.push(turn);
      if (turn.error === undefined) action = bot.ask(turn);
      return meddle(turn, clock, heard.length) ?? action;
    },
    end: (message) => void heard.push(message),
    ...seat,
  };
  const match = startMatch(cavern, { seed: 42 });
  const clocks = await playMatch(match, [player], {
    now: () => clock.ms,
    settings: { timeLimitMs },
  });
  const result = resultOf(match, [player], clocks);
  return { result, seat: result.seats[0], heard };
}

test('a refused action brings the same turn again, with the cause and without events', async () => {
  const { seat, heard } = await playCavern((turn) => (turn.events.length > 0 ? { type: 'fly' } : undefined));
  const index = heard.findIndex((turn) => turn.events.length > 0);
  expect(heard[index + 1]).toEqual({ ...heard[index], events: [], error: expect.stringContaining('"type"') });
  expect(seat.status).toBe('ok');
});

test('two refusals before every action cost nothing', async () => {
  const { seat } = await playCavern((_, __, asked) => (asked % 3 === 0 ? undefined : {}));
  expect(seat).toMatchObject({ status: 'ok', score: (await playCavern(() => {})).seat.score });
});

test('the third refusal in a row forfeits, and the bot is told the end', async () => {
  const { seat, heard } = await playCavern((_, __, asked) =>
    asked > 4 ? new Unreadable('hi', 'no JSON') : undefined,
  );
  expect(seat).toMatchObject({
    status: 'illegal',
    score: 0,
    turn: 5,
    sent: 'hi',
    error: expect.stringContaining('no JSON'),
  });
  expect(heard.slice(7)).toEqual([
    {
      type: 'end',
      score: 0,
      ending: 'forfeit',
      view: heard[6].view,
      lastAction: heard[6].lastAction,
      events: [],
    },
  ]);
});

test('a person may be refused any number of times', async () => {
  const { seat } = await playCavern((_, __, asked) => (asked < 9 ? {} : undefined), {
    seat: { isPerson: true },
  });
  expect(seat.status).toBe('ok');
});

test('the clock leaves out start-up and starts anew with the scram', async () => {
  const { seat, heard } = await playCavern((_, clock) => {
    clock.ms += 100;
  });
  const scram = heard.findIndex(({ view }) => view.phase === 'scram');
  expect([0, 1, scram].map((index) => heard[index].timeLeftMs)).toEqual([10_000, 9900, 15_000]);
  expect(seat).toMatchObject({ status: 'ok', ms: 100 * (heard.length - 1) });
});

const slow = (_, clock) => {
  clock.ms += 6000;
};

test('an answer that comes after the time is up forfeits', async () => {
  expect((await playCavern(slow)).seat).toMatchObject({ status: 'timeout', score: 0, turn: 2 });
});

test.each([
  ['a limit of 0', { timeLimitMs: 0 }],
  ['a seat that is not timed', { seat: { isTimed: false } }],
])('%s never runs out', async (_, conditions) => {
  const { seat, heard } = await playCavern(slow, conditions);
  expect([seat.status, heard[0].timeLeftMs]).toEqual(['ok', null]);
});

test("a seat's own forfeit is a result, but any other error is ours", async () => {
  const { seat } = await playCavern(() => Promise.reject(new Forfeit('memory', 'too much')));
  expect(seat).toMatchObject({ status: 'memory', error: 'too much', score: 0 });
  await expect(playCavern(() => Promise.reject(new TypeError('a bug')))).rejects.toThrow('a bug');
});

test.each([
  [
    [9, 9],
    [5, 5],
    [1, 0],
  ],
  [
    [5, 5],
    [9, 9],
    [0, 1],
  ],
  [
    [7, 7],
    [7, 7],
    [0.5, 0.5],
  ],
  [[7, 7], undefined, null],
])('Dig with %j, then %j the other way round, gives the points %j', (straight, swapped, points) => {
  expect(matchesOf(dig, straight, swapped)).toEqual(points ? [points] : []);
});

test('no last view is made for a built-in bot, which would not read it', async () => {
  const match = startMatch(cavern);
  const endMessage = vi.spyOn(match, 'endMessage');
  await playMatch(match, [new BuiltInSeat(findBuiltIn(cavern, 'shortest'))], { now: () => 0 });
  expect([match.outcome.ending, endMessage.mock.calls]).toEqual(['escaped', []]);
});
