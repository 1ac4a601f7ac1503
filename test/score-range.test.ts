import { expect, test } from 'vitest';
import { karst, karstJson, scratch } from './support/cli.ts';
import { countGame, sayer } from './support/count-game.ts';

function folder(range?: string) {
  const game = countGame().replace("id: 'count',", `$& ${range ? `scoreRange: () => (${range}),` : ''}`);
  return { cwd: scratch({ 'count/game.ts': game, 'seven.mjs': sayer(7), 'mute.mjs': 'process.exit(1);' }) };
}

const RUN = 'run ./count --bot seven.mjs -s 1 -j 1 -n 30'.split(' ');
const COMPARE = 'compare ./count champion seven.mjs -s 1 -j 1 -n 50'.split(' ');
/** What thirty games leave open of the way to each end of the scale. */
const UNSEEN = 1 - 0.025 ** (1 / 30);

test.each([
  ['{ min: -3, max: 9 }', 10, 2],
  ['{ great: 8 }', 7, 1],
  [undefined, 7, 0],
])('thirty sevens in a game whose range is %s', async (range, below, above) => {
  const { summary } = await karstJson(RUN, folder(range));
  expect(summary[0].ci95).toEqual(
    [7 - below * UNSEEN, 7 + above * UNSEEN].map((end) => expect.closeTo(end, 5)),
  );
});

test('a verdict waits for 200 seeds in a game without a range, and says why', async () => {
  expect(await karstJson(COMPARE, folder('{ min: 0, max: 9 }'))).toMatchObject({ verdict: 'b', games: 20 });
  expect((await karst(COMPARE, folder())).stdout).toMatch(
    /at least 200 seeds, as count has no scoreRange.*\nA was ahead on 0 seeds and B on 50\.\n.* 150 more seeds/,
  );
});

test.each([
  ['{ max: 6 }', 'seven.mjs', /outcome is wrong \(seed 1.*scores 7, which is above the "max" of 6/],
  ['{ min: 1 }', 'mute.mjs', /forfeit is wrong .*scores 0, which is below the "min" of 1/],
  ['{ min: 9, max: 0 }', 'seven.mjs', /scoreRange is wrong.*"min" is above "max"/],
  ['{ min: 0, max: Infinity }', 'seven.mjs', /scoreRange is wrong.*max.*finite number, or be left out/],
  ['[0, 9]', 'seven.mjs', /scoreRange is wrong.*object/],
])("the range %s is the game's mistake", async (range, bot, message) => {
  const result = await karst(['run', './count', '--bot', bot, '-s', '1'], folder(range));
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
