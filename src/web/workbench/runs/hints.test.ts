import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../../../test/support/damage.ts';
import { cavern } from '../../../games/cavern/game.ts';
import { circlingHint, MANY_TURNS, withHint } from './hints.ts';

test.each([
  ['ts', 'SyntaxError: x', 'import karst\nclass Bot:', /looks like Python/],
  ['python', 'SyntaxError: x', 'const bot = 1;\nexport default bot;', /looks like TypeScript/],
  ['ts', 'SyntaxError: Missing semicolon', "return\n  { type: 'move', to: 1 };", /line break after "return"/],
  ['ts', 'TypeError: x', 'export default bot();', /without calling it/],
  ['ts', 'TypeError: x', 'return (view, events) => {', /one argument/],
  ['python', "AttributeError: 'dict' object has no attribute 'at'", 'view.at', /view\["name"\]/],
  [
    'ts',
    'TypeError: x',
    'turn.view.neighbours.sort();',
    /^view has no "neighbours". It has phase, at, neighbors/,
  ],
  ['ts', 'TypeError: x', 'view.neighbors.sort(mine.order);\nview.other;', /^$/],
  ['ts', 'TypeError: x', 'return ({ view, events }) => view.at.id;', /^$/],
])('in %s, %s in %j gets the hint %s', (language, message, code, hint) => {
  expect(withHint({ message, line: 1 }, { language, code }, cavern).hint ?? '').toMatch(hint);
});

test('only a very long game is taken for going round in circles', () => {
  expect([MANY_TURNS, MANY_TURNS + 1].map(circlingHint)).toEqual([
    undefined,
    expect.stringContaining('10,001'),
  ]);
});

test('in damaged code a hint names only what the code has', () => {
  const starter = readFileSync('kits/ts/cavern/bot.ts', 'utf8').replaceAll('neighbors', 'neighbours');
  const callers = starter.split('\n').map((_, line) => ({ line }));
  const property = fc.property(damaged(starter), (code) => {
    const { hint = '' } = withHint({ message: 'TypeError: x', callers }, { language: 'ts', code }, cavern);
    expect(code).toContain(/has no "(\w+)"/.exec(hint)?.[1] ?? '');
  });
  fc.assert(property, { numRuns: 15 });
});
