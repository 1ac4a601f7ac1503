import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { karst, karstJson, scratch, startKarst } from './support/cli.ts';
import { countGame, sayer } from './support/count-game.ts';

/** Its scores are what the bot says, from 0 to 9. */
const count = (options = {}) =>
  countGame(options).replace("id: 'count',", "id: 'count', scoreRange: () => ({ min: 0, max: 9 }),");
const withBot = (say: string, options = {}) => scratch({ 'game.ts': count(options), 'bot.mjs': sayer(say) });
const sweep = (call: string) => ['sweep', ...split(call)];
const rowsOf = ({ settings }, ...keys: string[]) => settings.map((row) => keys.map((key) => row[key]));

test('it drops the hopeless, confirms the best, and names a command that gives the same mean', async () => {
  const cwd = withBot('start.params.base + (start.botSeed % 3)', { best: 9 });
  const call = sweep('./game.ts bot.mjs champion --param "base=0, 5..6" --param tag=x -s 1 -n 100');
  const [result, threaded] = await Promise.all(
    ['1', '2'].map((jobs) => karstJson([...call, '-j', jobs], { cwd })),
  );
  expect(rowsOf(result, 'name', 'seeds', 'droppedAfter', 'yardstick')).toEqual([
    ['champion', 40, null, true],
    ['base=6', 40, null, false],
    ['base=5', 40, 40, false],
    ['base=0', 20, 20, false],
  ]);
  // On the seeds that both played, the luck is the same.
  expect(rowsOf(result, 'gap').slice(1).flat()).toEqual([0, -1, -6]);
  expect(result).toMatchObject({
    verdict: 'best',
    best: { bot: 'bot.mjs', params: { base: 6, tag: 'x' }, seeds: 100 },
    runnerUp: { name: 'base=5' },
    difference: { mean: 1 },
    identical: false,
    keysWithoutEffect: [],
  });
  const { summary } = await karstJson(split(result.command).slice(1), { cwd });
  expect(summary[0]).toMatchObject({ mean: result.best.mean, ci95: result.best.ci95 });
  expect(threaded).toEqual(result);
});

test('a best that only fits the seeds of the search loses to the runner-up', async () => {
  const { stdout } = await karst(['run', './game.ts', '--bot', 'bot.mjs', '-s', '1', '--json'], {
    cwd: withBot('start.botSeed % 10'),
  });
  const lucky = JSON.parse(stdout).summary[0].mean;
  const cwd = withBot(`start.params.bold ? 9 * (start.botSeed % 10 === ${lucky}) : 5`);
  const text = await karst(sweep('./game.ts bot.mjs --param bold=true,false --seeds 1 --fresh 60 -j 1'), {
    cwd,
  });
  expect(text.stdout).toMatch(/^bold=true +1 +9\nbold=false +1 +5 +-4\n/m);
  expect(text.stdout).toContain('The runner-up won: bold=false is better than bold=true.');
  expect(text.stdout).toMatch(/karst run .* --param bold=false -s -?\d+ -n 60 --quiet/);
});

test('many settings keep their processes, and the opponent gets no params', async () => {
  const logging = (say: string) => `import { appendFileSync } from 'node:fs';
    appendFileSync(process.env.STARTS, 'x'); ${sayer(say)}`;
  const cwd = scratch({
    'game.ts': count({ seats: 2 }),
    'bot.mjs': logging('start.params.say'),
    'rival.mjs': logging('Object.keys(start.params).length > 0 ? 10 : 0'),
  });
  const env = { STARTS: join(cwd, 'starts') };
  const call = sweep('./game.ts bot.mjs --param say=1..3 --vs rival.mjs --swap -s 1 -n 10 -j 1');
  const result = await karstJson(call, { cwd, env });
  expect(result.measure).toBe('points');
  expect(rowsOf(result, 'name', 'games', 'mean', 'endings')).toEqual(
    [3, 2, 1].map((say) => [`say=${say}`, 20, 2 * say, { said: 20 }]),
  );
  // Three settings and then two, each of which needs two processes for each side.
  expect(readFileSync(env.STARTS, 'utf8')).toHaveLength(20);
});

test("a Detector's misses count against it, also where it loses every match anyway", async () => {
  const cwd = scratch({
    'bot.mjs': `const even = [...Array(36).keys()].map((at) => [at % 6, (at - (at % 6)) / 6]).filter(([x, y]) => x % 2 === y % 2);
      export default ({ params, botSeed }) => ({ view }) => view.role === 'tunneler'
        ? { type: 'dig', edges: [0, 1, 2, 3, 4].map((y) => [[0, y], [0, y + 1]]) }
        : view.round <= 3 ? { type: 'probe', vertices: params.blind ? [[0, 0]] : even }
        : { type: 'guess', edges: view.found };`,
  });
  const call = 'dig bot.mjs --param blind=true,false -s 1 -j 1';
  const [text, swapped] = await Promise.all([
    karst(sweep(`${call} --seat detector --vs simple -n 20`), { cwd }),
    karst(sweep(`${call} --swap --json -n 3`), { cwd }),
  ]);
  expect(text.stdout).toContain('as detector against simple; lower is better');
  expect(text.stdout).toMatch(/Games +Missed +Mean.*\nblind=false +20 +0 +18\nblind=true +20 +20 +37 /);
  expect(text.stdout).toContain('blind=false is better than blind=true.');
  expect(rowsOf(JSON.parse(swapped.stdout), 'name', 'mean', 'failures')).toEqual([
    ['blind=false', 0, {}],
    ['blind=true', 0, { missed: 3 }],
  ]);
  expect(swapped.stderr).toContain('came out level');
});

test('a forfeit comes with a command that repeats it, and the CSV keeps text as text', async () => {
  const cwd = withBot('start.params.say');
  const { stdout, stderr } = await karst(
    sweep('./game.ts bot.mjs --param "say==1+1,4" -s 1 -n 3 -j 1 --csv'),
    { cwd },
  );
  expect(parse(stdout, { columns: true })).toMatchObject([
    { 'param.say': '4', mean: '4', forfeits: '0', freshMean: '4', verdict: 'undecided' },
    { 'param.say': "'=1+1", gap: '-4', forfeits: '3' },
  ]);
  expect(stderr).toMatch(/^bot.mjs say==1\+1 forfeits seed 1 .*5 more forfeits not shown/s);
  const again = await karstJson(split(stderr.match(/to play it again: karst (.*)/)[1]), { cwd });
  expect(again.games[0].seats[0]).toMatchObject({ status: 'illegal', sent: expect.stringContaining('=1+1') });
});

test.each([
  ['3', 'All settings had the same results in every game, so the bot probably ignores start.params.'],
  ['start.params.a', '"b" made no difference to any game'],
  ['10', 'Every setting forfeited every game.'],
])('a bot that says %s is told so', async (say, warning) => {
  const call = sweep('./game.ts bot.mjs --param a=1,2 --param b=1,2 -s 1 -n 1 -j 1');
  const { code, stdout, stderr } = await karst(call, { cwd: withBot(say) });
  expect([code, stdout + stderr]).toEqual([0, expect.stringContaining(warning)]);
  // One that played just like the best is no runner-up.
  if (say === 'start.params.a') expect(stdout).toMatch(/Best +a=2 b=1.*\nRunner-up +a=1 b=1/);
});

test('built-in bots alone are ranked against each other', async () => {
  const result = await karstJson(sweep('hunt random careful RANDOM -s 1 -n 60 -j 1'));
  expect(result).toMatchObject({
    verdict: 'best',
    best: { bot: 'careful' },
    settings: [{}, { bot: 'random' }],
  });
});

test.each([
  ['bot.mjs --param a=1 2 4', '"2" is no bot, file or folder. If it is a value, put its list in quotes'],
  ['bot.mjs --param a=1,2 b=0.5,1', '"b=0.5,1" is no bot; each KEY=VALUES needs --param'],
  ['bot.mjs --param a=1', 'needs two settings or more'],
  ['bot.mjs --param a=1..100 --param b=1..100', '10,000 settings, and the limit is 1,000'],
  ['bot.mjs --param a=1..100 -n 1000000', 'too many seeds'],
  ['careful --param a=1,2', 'a built-in bot takes none'],
])('sweep hunt %s is refused', async (call, cause) => {
  const { code, stderr } = await karst(sweep(`hunt ${call}`), { cwd: withBot('1') });
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('Ctrl-C gives the table so far, and no verdict', async () => {
  const call = sweep('./game.ts bot.mjs --param a=1,2 -s 1 -n 1000000 -j 1 --json');
  const { child, printed, finished } = startKarst(call, { cwd: withBot('3') });
  await printed(/So far all settings have had the same results/);
  child.kill('SIGINT');
  const result = JSON.parse((await finished).stdout);
  expect(result).toMatchObject({
    interrupted: true,
    best: null,
    verdict: null,
    settings: [{ mean: 3 }, { mean: 3 }],
  });
  expect(child.signalCode).toBe('SIGINT');
});
