import { expect, test } from 'vitest';
import { asPeopleSaveIt } from '../../test/support/damage.ts';
import { contentLines, decodeFile, formatNumber, printable, printableLines } from './text.ts';

const linesOf = (bytes) => contentLines(decodeFile('file', bytes)).map(({ text }) => text);

test.each(Object.entries(asPeopleSaveIt('2 2\ncafé\n')))('a file with %s has the same lines', (_, bytes) => {
  expect(linesOf(bytes)).toEqual(['2 2', 'café']);
});

test.each([
  ['UTF-16 without a mark', Buffer.from('2 2\ncafé', 'utf16le')],
  ['Windows ANSI', Buffer.from('2 2\ncafé', 'latin1')],
  ['old Mac line ends', Buffer.from('2 2\rcafé\r')],
])('so has one in %s', (_, bytes) => {
  expect(linesOf(bytes)).toEqual(['2 2', 'café']);
});

test('lines keep the numbers that an editor shows', () => {
  expect(contentLines({ name: 'file', text: '\na\n\nb' }).map(({ number }) => number)).toEqual([2, 4]);
});

test('control characters are spelled out', () => {
  expect(printable('a\x1b[2J\n\u202eé')).toBe('a\\u001b[2J\\u000a\\u202eé');
  expect(printableLines('a\r\n\tb\rc\x9b')).toBe('a\n\tb\\u000dc\\u009b');
});

test.each([
  [1234567, '1,234,567'],
  [-1234.56789, '-1,234.568'],
  [0.5, '0.5'],
  [-0.0001, '0'],
])('%d is written %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});
