import { expect, it } from 'vitest';
import { lastWordsOf } from './last-words.ts';

it.each([
  ['Traceback:\n  File "bot.py"\nKeyError: 3\n\n', 'KeyError: 3'],
  ["a.rb:3:in `go': no Foo (NameError)\n\n  Foo\n  ^^^\n\tfrom a.rb:9", "a.rb:3:in `go': no Foo (NameError)"],
  ['ld: bot: Read-only file system\ncollect2: ld returned 1', 'ld: bot: Read-only file system'],
  ['', undefined],
])('the last words of %j are %j', (stderr, words) => {
  expect(lastWordsOf(stderr)).toBe(words);
});
