import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { karst, karstJson, scratch } from './support/cli.ts';

const RUN = ['run', 'cavern', '--bot', 'greedy', '-s', '42'];
const parOf = ({ games }) => games[0].seats[0].stats.par;

test("--par shows the bot's share, and the best walk is a replay that verifies", async () => {
  const folder = scratch();
  const result = await karstJson([...RUN, '--par', '--par-time', '60000', '--replays', folder]);
  const { best, bound } = parOf(result);
  expect([best > 21_171, bound]).toEqual([true, best]);
  expect(result.summary[0].par).toMatchObject({ reached: 21_171, share: 21_171 / best, proven: 1 });
  expect((await karst([...RUN, '--par'])).stdout).toMatch(/gold 21,171, \d\d\.\d% of par [\d,]+ \(proven\)/);

  const walk = join(folder, 'cavern-42-par.json');
  expect(JSON.parse(readFileSync(walk, 'utf8')).outcome.stats[0].gold).toBe(best);
  expect((await karst(['replay', walk, '--verify'])).code).toBe(0);
});

test('a par is proven only with the time for it, and is then cached', async () => {
  const options = { env: { KARST_CACHE_DIR: scratch() } };
  const hurried = await karst([...RUN, '--par-time', '0'], options);
  expect(hurried.stdout).toMatch(/\(at most [\d,]+\)[\s\S]*0 of 1 par proven/);
  const proven = parOf(await karstJson([...RUN, '--par-time', '60000'], options));
  expect(proven.bound).toBe(proven.best);
  expect(parOf(await karstJson([...RUN, '--par-time', '0'], options))).toEqual(proven);

  const cache = join(options.env.KARST_CACHE_DIR, 'par');
  for (const name of readdirSync(cache)) writeFileSync(join(cache, name), '{"best"');
  expect(parOf(await karstJson([...RUN, '--par-time', '60000'], options))).toEqual(proven);
});
