import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { karst, karstJson, scratch, startKarst } from './support/cli.ts';

const GREEDY = ['run', 'cavern', '--bot', 'greedy'];
const withoutTimes = (document) => JSON.stringify(document, (key, value) => (key === 'ms' ? 0 : value));

test('a line a game, then the mean with its interval and the worst seeds', async () => {
  const { code, stdout, stderr } = await karst([...GREEDY, '-n', '3', '-s', '42']);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^seed 42 +24,497 {2}escaped .* gold 21,171$/),
    expect.stringMatching(/^seed -5025562857975149833 +15,278/),
    expect.stringMatching(/^seed 8761777683300016314 +13,785/),
    '',
    expect.stringMatching(/^greedy: mean 17,853.3 \(95%: 5,542.9 to 33,449.5\) in 3 games$/),
    '  endings: 3 escaped',
    expect.stringMatching(/^ {2}worst seeds: 8761777683300016314 \(13,785\), -5025\d+ \(15,278\)$/),
    '',
  ]);
});

test('--json is the documented document, and --quiet leaves the games out', async () => {
  const seat = {
    bot: 'greedy',
    status: 'ok',
    score: 24_497,
    ms: expect.any(Number),
    stats: { gold: 21_171 },
  };
  const summary = [{ bot: 'greedy', games: 1, mean: 24_497, ci95: null, forfeits: 0 }];
  const { games, ...rest } = await karstJson([...GREEDY, '-s', '42']);
  expect(games).toMatchObject([{ seed: '42', turns: expect.any(Number), ending: 'escaped', seats: [seat] }]);
  expect(rest).toMatchObject({
    karst: expect.stringMatching(/^\d+\.\d+\.\d+/),
    game: 'cavern',
    options: {},
    summary,
  });
  expect(await karstJson([...GREEDY, '-s', '42', '--quiet'])).toEqual(rest);
});

test('large and negative seeds survive the command line, a file, JSON and CSV', async () => {
  const seeds = ['-9223372036854775808', '9007199254740993', '9223372036854775807'];
  const file = join(scratch({ 'seeds.txt': seeds.join('\r\n') }), 'seeds.txt');
  expect((await karstJson([...GREEDY, '--seeds', seeds.join()])).games.map(({ seed }) => seed)).toEqual(
    seeds,
  );
  expect((await karstJson([...GREEDY, '-s', seeds[0]])).games[0].seed).toBe(seeds[0]);
  const { stdout } = await karst([...GREEDY, '--seeds', `@${file}`, '--csv']);
  expect(stdout.match(/^[^,\n]+/gm)).toEqual(['seed', ...seeds]);
});

test('a seed that was not given is printed, and plays the same game again', async () => {
  const { stdout, stderr } = await karst(GREEDY);
  const [, seed] = stderr.match(/^seed (-?\d+)\n$/);
  expect((await karst([...GREEDY, '-s', seed])).stdout).toBe(stdout);
});

test.each([
  [[...GREEDY, '-n', '60']],
  [['run', 'hunt', '--bot', 'random', '-n', '3000']],
  [['run', 'race', '--bot', 'random', '--vs', 'pathfinder', '--swap', '-n', '20']],
])('%j gives the same for any --jobs', async (args) => {
  const run = async (jobs: string) => withoutTimes(await karstJson([...args, '-s', '7', '--jobs', jobs]));
  expect(await run('3')).toBe(await run('1'));
});

test('every replay verifies, needs no other file, and fails once edited', async () => {
  const cwd = scratch();
  for (const phase of ['find', 'scram']) {
    writeFileSync(join(cwd, phase), (await karst(['map', 'cavern', '-s', '42', '--phase', phase])).stdout);
  }
  const out = join(scratch(), 'new', 'replays');
  const mapped = await karstJson(
    [...GREEDY, '--map', 'find', '--map', 'scram', '-s', '5', '--replays', out],
    { cwd },
  );
  expect(mapped.games[0].seats[0].score).toBe(24_497);
  await karst([
    'run',
    'dig',
    '--bot',
    'simple',
    '--vs',
    'random',
    '--swap',
    '--seeds',
    '-1',
    '--replays',
    out,
  ]);
  expect(readdirSync(out)).toEqual(['cavern-5.json', 'dig--1-swapped.json', 'dig--1.json']);

  const paths = readdirSync(out).map((name) => join(out, name));
  expect(await karst(['replay', ...paths, '--verify'])).toMatchObject({ code: 0, stderr: '' });
  expect((await karst(['replay', paths[0]])).stdout).toMatch(
    /\n1\. greedy {"type":"move"[\s\S]*scores 24,497/,
  );
  writeFileSync(paths[0], readFileSync(paths[0], 'utf8').replace('24497', '24498'));
  expect(await karst(['replay', paths[0], '--verify'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/records escaped with score 24498, but the actions give .* 24497\n$/),
  });
});

describe('two seats', () => {
  const DIG = ['run', 'dig', '--bot', 'random', '--vs', 'simple', '--seeds', '1..4'];

  test('seats go by seat, and the summary by --bot', async () => {
    const { games, summary } = await karstJson([...DIG, '--seat', 'Detector']);
    expect(games[0].seats.map(({ bot }) => bot)).toEqual(['simple', 'random']);
    expect(summary).toMatchObject([
      { bot: 'random', games: 4, points: null },
      { bot: 'simple', games: 4, points: null },
    ]);
  });

  test('a Dig match goes to the lower score as Detector', async () => {
    const { games, summary } = await karstJson([...DIG, '--swap']);
    const randoms = games.map(({ seats }) => seats[1]).filter(({ bot }) => bot === 'random');
    // The checkerboard always costs 18 probes, and a wrong guess counts as 37.
    const scores = randoms.map(({ score }) => score);
    expect(scores.map((score) => (score < 18 ? 'lucky' : score)).sort()).toEqual([37, 37, 37, 'lucky']);
    expect(summary).toMatchObject([
      { bot: 'random', games: 8, mean: scores.reduce((sum, score) => sum + score) / 4, points: 1 },
      { bot: 'simple', games: 8, mean: 18, points: 3 },
    ]);
    expect((await karst([...DIG, '--swap'])).stdout).toContain('simple wins the match, 3 to 1');
  });

  test('misses come before any mean, and the endings go by seat in text, JSON and CSV', async () => {
    const swapped = ['run', 'dig', '--bot', 'simple', '--vs', 'random', '--seeds', '1..4', '--swap', '-q'];
    const lines = (await karst(swapped)).stdout.split('\n');
    expect(lines.slice(0, 4)).toEqual([
      'random as detector: 3 missed in 4 games; a mean counts infinity as 37',
      expect.stringMatching(/^simple: as tunneler mean/),
      '  endings as tunneler: 3 missed, 1 found',
      '  endings as detector: 4 found',
    ]);
    expect((await karstJson(swapped)).summary[0]).toMatchObject({
      endings: { missed: 3, found: 5 },
      seats: [{ endings: { missed: 3, found: 1 } }, { games: 4, forfeits: 0, endings: { found: 4 } }],
    });
    expect((await karst([...swapped, '--csv'])).stdout.split('\n').slice(0, 2)).toEqual([
      'bot,games,mean,ci95Low,ci95High,forfeits,points,ending.found,ending.missed,' +
        'seat.detector.found,seat.detector.missed,seat.tunneler.found,seat.tunneler.missed',
      expect.stringMatching(/^simple,8,18,.*,3,5,3,4,0,1,3$/),
    ]);
  });

  test("a rival's forfeit is not the bot's own, and no win is a worst seed", async () => {
    const cwd = scratch({ 'bad.mjs': 'export default () => () => ({});' });
    const race = ['run', 'race', '--bot', 'random', '--vs', 'bad.mjs', '--seeds', '1..2', '-q', '-j', '1'];
    expect((await karst(race, { cwd })).stdout.split('\n').slice(1, 5)).toEqual([
      '  endings: 2 forfeit (its rival forfeited 2 games)',
      expect.stringMatching(/^bad.mjs: mean 0 .* 2 forfeits$/),
      '  endings: 2 illegal',
      '  worst seeds: 1 (illegal), 2 (illegal)',
    ]);
  });

  test("Race's points are its scores", async () => {
    const race = ['run', 'race', '--bot', 'pathfinder', '--bot', 'random', '--seeds', '1..5', '--swap'];
    const { games, summary } = await karstJson(race);
    const scored = games.flatMap(({ seats }) => seats).filter(({ bot }) => bot === 'pathfinder');
    const points = scored.reduce((sum, { score }) => sum + score, 0);
    expect(summary).toMatchObject([{ points, mean: points / 10 }, { points: 10 - points }]);
  });
});

test('a reader that leaves early ends the batch quietly', async () => {
  const { child, printed, finished } = startKarst([...GREEDY, '-n', '10000000', '-s', '1']);
  await printed(/^seed 1 /);
  child.stdout.destroy();
  expect(await finished).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  ['runn', /unknown command "runn"; choose play, serve/],
  ['run', /missing required argument 'game'/],
  ['run chess', /unknown game "chess"; choose cavern, dig, hunt, race or rogue/],
  ['run cavern --bots x', /unknown option '--bots'.*--bot/],
  ['run cavern -s 1.5', /seed "1.5" is not a whole number/],
  ['run cavern -s 9223372036854775808', /64-bit/],
  ['run cavern -n 0', /-n takes a whole number from 1 to 10,000,000/],
  ['run cavern -n 10000001', /10,000,000/],
  ['run cavern --seeds 1..3 -n 2', /without -s and -n/],
  ['run cavern --seeds @nowhere', /nowhere: no such file/],
  ['run cavern --bot gredy', /"gredy".*random, shortest, greedy/],
  ['run cavern --bot greedy --bot greedy', /1 seat/],
  ['run cavern greedy', /"greedy"; a bot needs --bot/],
  ['run cavern --swap', /one seat/],
  ['run cavern --vs greedy', /one seat/],
  ['run cavern --json --csv', /cannot be used with/],
  ['run cavern --map bad.txt --map bad.txt --map bad.txt', /2 map files \(find and scram\)/],
  ['run cavern --map bad.txt --map bad.txt', /bad.txt, line 1/],
  ['run cavern --replays bad.txt', /bad.txt: cannot make the folder/],
  ['run dig --set m=1', /unknown dig option "m"; choose n, k or p/],
  ['run dig --set n=101', /"n" must be at most 100/],
  ['run dig --seat 2', /choose 0 \(tunneler\) or 1 \(detector\)/],
  ['run dig --par', /dig has no par/],
  ['run hunt --map .', /is a folder/],
  ['map dig', /dig has no map/],
  ['map cavern --phase run', /choose find or scram/],
  ['replay bad.txt --verify', /bad.txt, line 1, column 1: not valid JSON/],
  ['play hunt --resume', /no saved game of hunt/],
])('karst %s is refused in one line', async (line, cause) => {
  const { code, stdout, stderr } = await karst(line.split(' '), { cwd: scratch({ 'bad.txt': 'cave\n' }) });
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(stderr).toMatch(/^karst: [^\n]+\n$/);
});

test.each([
  [
    'map',
    8,
    async () => '2 2\n1O\n*2\n',
    (path) => ['run', 'race', '--bot', 'random', '--vs', 'random', '--map', path],
  ],
  ['replay', 64, aReplay, (path) => ['replay', '--verify', path]],
])('a %s may have %d MiB and no more', async (_, mebibytes, text, args) => {
  const path = join(scratch({ file: (await text()).padEnd(mebibytes * 2 ** 20) }), 'file');
  expect((await karst(args(path))).code).toBe(0);
  truncateSync(path, mebibytes * 2 ** 20 + 1);
  expect(await karst(args(path))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${mebibytes} MiB`),
  });
});

async function aReplay() {
  const folder = scratch();
  await karst([...GREEDY, '-s', '1', '--replays', folder]);
  return readFileSync(join(folder, 'cavern-1.json'), 'utf8');
}

test('bare karst gives short help with three examples, and list gives the facts', async () => {
  const { code, stdout } = await karst([]);
  expect([code, stdout.match(/^ {2}karst /gm).length]).toEqual([0, 3]);
  expect((await karst(['list'])).stdout).toMatch(/cavern[\s\S]+dig[\s\S]+hunt[\s\S]+race[\s\S]+rogue/);
  expect((await karst(['list', 'dig'])).stdout).toMatch(/Rules:[\s\S]+\(1 to 100; default 5\)[\s\S]+simple/);
});
