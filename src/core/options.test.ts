import { expect, test } from 'vitest';
import { z } from 'zod';
import { expectToSurviveDamage } from '../../test/support/damage.ts';
import { optionsForPeople, parseOptions, resolveOptions } from './options.ts';

const options = z.strictObject({
  maxTurns: z.int().min(1).nullable().default(200),
  loops: z.number().min(0).max(1).default(0.1),
  deadly: z.boolean().default(false),
  walls: z.enum(['random', 'none']).default('random'),
});
const game = { id: 'toy', schemas: { options } };
const read = (...pairs: string[]) => resolveOptions(game, parseOptions(game, pairs));

test.each([
  ['MAXTURNS=5', { maxTurns: 5 }],
  ['maxTurns=none', { maxTurns: null }],
  ['loops = .5', { loops: 0.5 }],
  ['deadly=True', { deadly: true }],
  ['walls=None', { walls: 'none' }],
])('%s', (pair, expected) => {
  expect(read(pair)).toEqual({ ...read(), ...expected });
});

test.each([
  ['loops', 'an option is set as KEY=VALUE, not "loops"'],
  ['pits=1', 'unknown toy option "pits"; choose maxTurns, loops, deadly or walls'],
  ['maxTurns=1.5', 'bad toy option: "maxTurns" must be a whole number'],
  ['loops=2', 'bad toy option: "loops" must be at most 1'],
  ['deadly=maybe', 'bad toy option: "deadly" must be true or false'],
  ['walls=thick', 'bad toy option: "walls" must be "random" or "none"'],
])('%s is refused', (pair, message) => {
  expect(() => read(pair)).toThrow(message);
});

test('a person has no cap on turns unless one is set', () => {
  expect(optionsForPeople(game, {})).toEqual({ maxTurns: null });
  expect(optionsForPeople(game, { maxTurns: 3 })).toEqual({ maxTurns: 3 });
});

test('damaged settings give options or a named error', () => {
  expectToSurviveDamage('maxTurns=50 loops=0.25 walls=none', (text) => read(...text.split(' ')));
});
