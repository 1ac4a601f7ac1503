import { expect, test } from 'vitest';
import { GameLog, LOG_HEAD, LOG_TAIL } from './game-log.ts';

const lines = (count: number) => Array(count).fill('a\n');
const line = (length: number) => `${'a'.repeat(length - 1)}\n`;

test.each([
  ['as many entries as are sent', lines(LOG_HEAD.entries), undefined],
  ['and as many as are kept besides', lines(LOG_HEAD.entries + LOG_TAIL.entries), 0],
  ['and one more', lines(LOG_HEAD.entries + LOG_TAIL.entries + 1), 1],
  ['as long a text as is sent', [line(LOG_HEAD.characters)], undefined],
  ['and as long a one as is kept besides', [line(LOG_HEAD.characters), line(LOG_TAIL.characters)], 0],
  ['and a longer one', [line(LOG_HEAD.characters), line(LOG_TAIL.characters + 1)], 1],
])('a log of %s counts the lines that it leaves out', (_, texts, linesLeftOut) => {
  const said = [];
  const log = new GameLog((message) => said.push(message));
  for (const text of texts) log.add({ turn: 1, seat: 0, text });
  log.flush();
  expect(said.at(-1).tail?.linesLeftOut).toBe(linesLeftOut);
});
