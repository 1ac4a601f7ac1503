import { expect, test } from 'vitest';
import { GroundAnswer, isHeld, strokeOf } from './keyboard.ts';

test.each([
  ['11;rgb:ffff/ffff/dddd', '\x07', [false], ''],
  ['11;rgb:1e/1e/1e', '\x1b\\', [true], ''],
  ['11;rgba:0000/2b2b/3636/ffff', '\x07', [true], ''],
  ['11;', '\x07', [], ''],
  ['abc', 'd', [], 'abcd'],
])('after Escape and ], %s tells %j', (middle, end, told, keys) => {
  const answers = [];
  const answer = new GroundAnswer((isDark) => answers.push(isDark));
  const left = ['\x1b]', ...middle, end, 'e'].filter((sequence) => !answer.hears(sequence));
  expect([answers, left.join('')]).toEqual([told, `${keys}e`]);
});

test.each([
  ['held', [0, 500, 533, 566, 599], '-HHHH'],
  ['pressed twice', [0, 300], '--'],
  ['pasted', [0, 0, 1], '---'],
  ['held, and then pressed anew', [0, 400, 430, 460, 900], '-HHH-'],
])('a key that is %s', (_, times, marks) => {
  const strokes = [];
  for (const at of times) strokes.push(strokeOf({ key: 'enter', isOnPad: false }, at, strokes.at(-1)));
  expect(strokes.map((stroke, index) => (isHeld(stroke, strokes[index + 1]) ? 'H' : '-')).join('')).toBe(
    marks,
  );
});
