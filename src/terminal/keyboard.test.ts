import { emitKeypressEvents } from 'node:readline';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../test/support/damage.ts';
import { GroundAnswer, isHeld, pressOf, strokeOf } from './keyboard.ts';

test.each([
  ['11;rgb:ffff/ffff/dddd', '\x07', [false], ''],
  ['11;rgb:1e/1e/1e', '\x1b\\', [true], ''],
  ['11;rgba:0000/2b2b/3636/ffff', '\x07', [true], ''],
  ['11;', '\x07', [], ''],
  ['11;rgb:00/00/', '\x07', [], ''],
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

test('a damaged answer tells of a ground only where it has three colours, and swallows no later key', () => {
  const property = fc.property(damaged('11;rgb:0000/0000/0000'), (text) => {
    const told = [];
    const answer = new GroundAnswer((isDark) => told.push(isDark));
    for (const sequence of ['\x1b]', ...text, '\x07']) answer.hears(sequence);
    if (!/:\w+\/\w+\/\w+/.test(text)) expect(told).toEqual([]);
    if (/:0*\/0*\/0*$/.test(text)) expect(told).not.toContain(false);
    expect(answer.hears('e')).toBe(false);
  });
  fc.assert(property, { numRuns: 500 });
});

test('damaged input gives only keys that a screen knows', () => {
  const keysIn = (text: string) => {
    const [input, keys] = [new PassThrough(), []];
    emitKeypressEvents(input);
    input.on('keypress', (_, press) => keys.push(pressOf(press)?.key ?? [])).emit('data', text);
    return keys.flat();
  };
  const typed = 'a\x1b[A\x1b[1;2D\x1bOq\x1bOM\r\x1b[5~é\x03';
  expect(keysIn(typed)).toEqual(['a', 'up', 'shift+left', '1', 'enter', 'enter', 'pageup', 'é']);
  const known =
    /^(\P{Cc}|(shift\+)?(up|down|left|right)|enter|escape|tab|backspace|home|end|page(up|down)|clear)$/u;
  fc.assert(fc.property(damaged(typed), (text) => keysIn(text).every((key) => known.test(key))));
});
