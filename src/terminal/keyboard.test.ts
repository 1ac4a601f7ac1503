import { expect, test } from 'vitest';
import { GroundAnswer } from './keyboard.ts';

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
