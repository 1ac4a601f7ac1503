import { expect, test } from 'vitest';
import { Runner } from './runner.ts';

test.each([
  [0, [true, true]],
  [1, [true, false]],
])("with 32 Mi characters of records and %i more, a run keeps its worst game's", (more, kept) => {
  const games = [];
  const played = { run: { choices: {}, games }, ranked: games, seat: 0, endingOf: () => 'won' };
  const runner = new Runner(played, {}, [1n, 2n]);
  const recordOf = (text: string) => ({ actions: [], logs: [{ text }], exchanges: [] });
  const room = 2 ** 25 - 2 * JSON.stringify(recordOf('')).length;
  for (const length of [room, more]) runner.take(recordOf('x'.repeat(length)));
  expect(runner.records.map(Boolean)).toEqual(kept);
});
