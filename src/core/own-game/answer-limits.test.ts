import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Match } from '../../referee/match.ts';
import { parseReplay, printReplay, recordReplay } from '../../referee/replay.ts';
import { createSetup } from '../../referee/setup.ts';
import { adoptGame } from './adopt.ts';

/** A game for two in which any action that fits the schema is played, unless it has a `no`. */
function startWith(action) {
  const definition = {
    id: 'say',
    title: 'Say',
    summary: 'Anything goes.',
    rules: [],
    rulesVersion: 1,
    seats: ['a', 'b'].map((name) => ({ name, better: 'high', clock: 1000 })),
    schemas: { options: z.strictObject({}), view: z.object({}), action, event: z.looseObject({}) },
    bots: [{ name: 'mute', summary: 'says nothing', start: () => () => ({}) }],
    start: (options) => ({
      options,
      seat: 0,
      outcome: null,
      view: () => ({}),
      act(said) {
        if (said.no) return { refused: `not ${said.no}` };
        if (said.passes) this.seat = 1 - this.seat;
        return [{ said }];
      },
      forfeit: (seat) => ({ ending: 'forfeit', scores: [seat, 1 - seat], stats: [{}, {}] }),
      reveal: () => ({}),
    }),
  };
  const game = adoptGame(
    (_, module) => Object.assign(module.exports, { default: definition }),
    () => 'say.ts',
  );
  return new Match(createSetup(game), 1n);
}

const nested = (depth: number) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const keys = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, key) => [key, 0]));
const never = z.int().min(1).max(-1).gt(2).lt(-2).min(3).max(-3).gt(4).lt(-4);

test.each([
  ['the answer holds more than 50,000 values', z.array(z.int()), () => Array(1_390_000).fill('')],
  ['the answer holds more than 50,000 values', z.array(z.int()), () => Array(49_999).fill(0)],
  ['the answer holds more than 50,000 values', z.strictObject({}), () => keys(300_000)],
  ['the answer is nested more than 64 levels deep', z.json(), () => nested(100_000)],
  ['the answer is nested more than 64 levels deep', z.unknown(), () => nested(64)],
  ['the answer holds more than 250,000 characters of text', z.string(), () => 'x'.repeat(249_999)],
  ['the answer holds a number that is too large', z.unknown(), () => JSON.parse('[1e999]')],
  ['"it" must be a number', z.number(), () => Infinity],
  ['"it[1]" must be at least 1', z.array(z.int().min(1)), () => [1, ...Array(49_000).fill(0)]],
  ['the answer has too many faults to name one', z.array(z.array(never)), () => [Array(49_000).fill(0)]],
])('an answer is refused, and never blamed on the game: %s', (refused, it, value) => {
  expect(startWith(z.object({ it })).submit({ it: value() })).toEqual({ refused });
});

test('a long list is left at its first item of a wrong type', () => {
  const look = vi.fn((value) => value);
  const item = z.preprocess(look, z.int());
  const answer = startWith(z.object({ it: z.array(item) })).submit({ it: Array(49_000).fill('') });
  expect(answer).toEqual({ refused: '"it[0]" must be a number' });
  expect(look.mock.calls.length).toBeLessThan(10);
});

test('answers at the limits are played, and their replay can be read', () => {
  const match = startWith(z.object({ it: z.json() }));
  const answers = [nested(63), Array(49_998).fill(0), 'x'.repeat(249_998)].map((it) => ({ it }));
  for (const answer of answers) match.submit(answer);
  const text = printReplay(recordReplay(match, ['a', 'b']));
  expect(parseReplay({ name: 'r.json', text }).actions).toEqual(answers);
});

test('a refusal that repeats the answer is cut short', () => {
  const match = startWith(z.looseObject({}));
  const whole = `not ${'x'.repeat(1996)}`;
  const refusals = [1996, 1997, 200_000].map((length) => match.submit({ no: 'x'.repeat(length) }).refused);
  expect(refusals).toEqual([whole, `${whole}…`, `${whole}…`]);
});

test("a seat that fills its room in the record leaves its rival's whole", () => {
  const match = startWith(z.looseObject({}));
  const long = { text: 'é'.repeat(2 ** 17) };
  for (let turn = 0; turn < 63; turn++) match.submit(long);
  expect(match.actions).toHaveLength(63);
  expect(match.submit(long)).toEqual({ refused: "the limit for one seat's actions in a game is 16 MiB" });
  match.submit({ passes: true });
  expect(match.submit(long)).toMatchObject({ seat: 1 });
});
