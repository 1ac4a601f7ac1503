import { expect, test } from 'vitest';
import { asPeopleSaveIt } from '../../test/support/damage.ts';
import {
  contentLines,
  decodeFile,
  formatNumber,
  lostLetterWarnings,
  printable,
  printableLines,
} from './text.ts';

const linesOf = (bytes) => contentLines(decodeFile('file', bytes)).map(({ text }) => text);

test.each(Object.entries(asPeopleSaveIt('2 2\ncafé\n')))('a file with %s has the same lines', (_, bytes) => {
  expect(linesOf(bytes)).toEqual(['2 2', 'café']);
});

test('so has one with old Mac line ends', () => {
  expect(linesOf(Buffer.from('2 2\rcafé\r'))).toEqual(['2 2', 'café']);
});

test.each([
  ['UTF-16 without a mark', Buffer.from('2 2\r\ncafé!', 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from('2 2\r\ncafé!', 'utf16le').swap16()],
  ['a Windows code page', Buffer.from('2 2\ncafé!', 'latin1')],
])('a file in %s loads, and its lost letter is named only where it matters', (_, bytes) => {
  const [used, other] = linesOf(bytes);
  expect([used, other]).toEqual(['2 2', 'caf\uFFFD!']);
  expect(lostLetterWarnings('a.txt', used)).toEqual([]);
  expect(lostLetterWarnings('a.txt', { name: other })).toEqual([
    'a.txt: some of its letters cannot be read; save it as UTF-8',
  ]);
});

test('one byte that is no UTF-8 does not spoil the other letters', () => {
  expect(linesOf(Buffer.concat([Buffer.from('José\n# '), Buffer.of(0xe9)]))[0]).toBe('José');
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
