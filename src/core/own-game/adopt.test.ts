import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { damaged } from '../../../test/support/damage.ts';
import { Match } from '../../referee/match.ts';
import { createSetup } from '../../referee/setup.ts';
import { GameError } from '../errors.ts';
import { partsOf, withValueAt } from '../json-parts.ts';
import { adoptGame } from './adopt.ts';

/** A game in which the seat waits until it has done so `turns` times. */
const definition = ({ turns = 1, truth = {} } = {}) => ({
  id: 'wait',
  title: 'Wait',
  summary: 'Nothing happens.',
  rules: ['Wait.'],
  rulesVersion: 1,
  seats: [{ name: 'a', better: 'high', clock: 1000, wins: ['over'] }],
  endings: ['over'],
  schemas: { options: z.strictObject({}), view: z.object({}), action: z.looseObject({}), event: z.never() },
  bots: [{ name: 'idle', summary: 'waits', start: () => () => ({}) }],
  start: (options) => ({
    options,
    seat: 0,
    left: turns,
    outcome: null,
    view: () => ({}),
    act() {
      if (--this.left === 0) this.outcome = { ending: 'over', scores: [1], stats: [{}] };
      return [];
    },
    forfeit: () => ({ ending: 'forfeit', scores: [0], stats: [{}] }),
    reveal: () => truth,
  }),
});

const adopt = (exported: unknown) =>
  adoptGame(
    (_, module) => Object.assign(module.exports, { default: exported }),
    () => 'wait.ts',
  );
const start = (exported: unknown) => new Match(createSetup(adopt(exported)), 1n);

test('a definition with any part changed plays, or is named as the mistake', () => {
  const whole = definition();
  const paths = partsOf(whole, ({ value }) => !(value instanceof z.ZodType)).map(({ path }) => path);
  const values = fc.constantFrom(
    undefined,
    null,
    0,
    -1,
    2,
    '',
    'A b',
    true,
    [],
    [[]],
    {},
    () => {},
    z.date(),
  );
  fc.assert(
    fc.property(fc.constantFrom(...paths), values, (path, value) => {
      let scores: unknown;
      try {
        const match = start(withValueAt(whole, path, value));
        match.submit({});
        scores = match.outcome.scores;
      } catch (error) {
        return error instanceof GameError && /^wait.ts: [^\n]+$/.test(error.message);
      }
      expect(scores).toEqual([1]);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [['id'], 'a'.repeat(40), 'a'.repeat(41), /"id": it must be one word/],
  [['seats', 0, 'clock'], 2 ** 31 - 1, 2 ** 31, /"seats\[0\].clock"/],
])('%j has its limit', (path, most, tooMuch, cause) => {
  expect(adopt(withValueAt(definition(), path, most)).title).toBe('Wait');
  expect(() => adopt(withValueAt(definition(), path, tooMuch))).toThrow(cause);
});

test('a game may have 10,000,000 tunnels, and no more', () => {
  const { seats, ...rest } = definition();
  const tunnels = { small: {}, count: ({ size }) => size, at: () => ({}), describe: () => '' };
  const game = adopt({ ...rest, seats: [...seats, { ...seats[0], name: 'b' }], tunnels });
  expect(game.tunnels.count({ size: 10_000_000 })).toBe(10_000_000);
  expect(() => game.tunnels.count({ size: 10_000_001 })).toThrow(/tunnels.count is wrong/);
});

test('what a game gives may have 200 levels inside it, and no more', () => {
  const reveal = (depth: number) =>
    start(definition({ truth: { it: JSON.parse('['.repeat(depth) + ']'.repeat(depth)) } })).state.reveal();
  expect(reveal(200).it).toHaveLength(1);
  expect(() => reveal(201)).toThrow('"it" holds itself, or is nested too deeply');
});

test('a game may end on its 100,000th action, and no later', () => {
  const play = (turns: number) => {
    const { state } = start(definition({ turns }));
    while (!state.outcome) state.act({});
    return state.outcome;
  };
  expect(play(100_000).ending).toBe('over');
  expect(() => play(100_001)).toThrow('after 100,000 actions): the game does not end');
});

test("a person's damaged line is played as it reads, or is asked for again", async () => {
  const game = adopt(definition());
  const turn = start(definition()).turnMessage();
  await fc.assert(
    fc.asyncProperty(damaged('{"say": 3, "to": [1, 2]}'), async (line) => {
      const [typed, shown] = [[line, '{"again": true}'], []];
      const io = { write: (text) => shown.push(text), readLine: async () => typed.shift() };
      const action = await game.presenter.dialogue({}, io, [0]).ask(0, turn);
      const isRefused = shown.includes('That is not a JSON object.\n');
      expect(action).toEqual(isRefused ? { again: true } : JSON.parse(line));
    }),
  );
});
