import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { findGame } from '../../../test/support/games.ts';
import { createSetup } from '../../referee/setup.ts';
import { parseGrid } from './grid.ts';
import { prepareSweep } from './prepare-sweep.ts';

test('a sweep may have 1,000 settings, and a built-in bot counts as one', async () => {
  const bot = join(scratch({ 'bot.mjs': 'export default () => () => ({});' }), 'bot.mjs');
  const prepare = (...bots: string[]) =>
    prepareSweep(createSetup(findGame('hunt')), { bots: [bot] }, bots, parseGrid(['a=1..10', 'b=1..100']));
  expect((await prepare(bot)).settings).toHaveLength(1000);
  await expect(prepare(bot, 'random')).rejects.toThrow('1,001 settings, and the limit is 1,000');
});
