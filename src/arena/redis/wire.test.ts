import { posix } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, expectToSurviveDamage } from '../../../test/support/damage.ts';
import { findGame } from '../../../test/support/games.ts';
import { parseJsonFile } from '../../core/json.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { objectIn } from '../../referee/seat.ts';
import { createSetup, packSetup, unpackSetup } from '../../referee/setup.ts';
import { InlineExecutor } from '../inline-executor.ts';
import { describeRedis } from './connection.ts';
import {
  jobsOfNotice,
  noticeOf,
  noticeSchema,
  orderOf,
  orderSchema,
  parseAnswer,
  printAnswer,
} from './wire.ts';

const game = findGame('hunt');
const job = {
  setup: packSetup(createSetup(game)),
  seed: 7n,
  bots: [{ kind: 'built-in' as const, name: 'random' }],
  settings: { salt: 'pepper', timeLimitMs: 500 },
  wants: { replay: true },
};

test('a damaged notice gives jobs or a named error', () => {
  expectToSurviveDamage(JSON.stringify(noticeOf(job, game)), (text) =>
    unpackSetup(
      jobsOfNotice(parseJsonFile({ name: 'the notice', text }, noticeSchema), {}).setup,
      BUILT_IN_GAMES,
    ),
  );
});

test("a damaged order is refused, or names only a file within a submission's folder", () => {
  const order = { seed: '7', seats: [{ name: 'Ada', hash: 'a0'.repeat(32), entry: '..bot.py' }] };
  expectToSurviveDamage(JSON.stringify(order), (text) => {
    for (const { hash, entry } of parseJsonFile({ name: 'the order', text }, orderSchema).seats)
      expect(posix.join('/store', hash, entry)).toMatch(/^\/store\/[0-9a-f]{64}(\/[^/\\]+)?$/);
  });
});

test('a damaged address of Redis is refused, or shown without its password', () => {
  expectToSurviveDamage('rediss://ada:sesame@cache.test:6380/2', (url) => {
    const shown = describeRedis(url);
    expect(new URL(shown)).toMatchObject({ username: '', password: '' });
  });
});

test('a damaged answer is no answer, or has its seed, a score and the whole replay', async () => {
  const played = await new InlineExecutor(BUILT_IN_GAMES).play(job);
  const line = JSON.stringify(printAnswer(played));
  const read = (text: string) => parseAnswer(objectIn(text), orderOf(job));
  expect(read(line)).toEqual(played);
  fc.assert(
    fc.property(damaged(line), (text) => {
      const answer = read(text);
      if (answer)
        expect(answer).toMatchObject({
          scores: [expect.any(Number)],
          result: { seed: '7' },
          replay: played.replay,
        });
    }),
    { numRuns: 300 },
  );
});
