import { expect, onTestFinished, test, vi } from 'vitest';
import { playBatch, prepareBatch } from '../src/arena/batch/batch.ts';
import { compareBots, prepareComparison } from '../src/arena/batch/compare.ts';
import { listedSeeds, parseSeedList, seedChain } from '../src/core/seeds.ts';
import { verdictLines } from '../src/referee/paired-scores.ts';
import { SHARES } from '../src/referee/scale.ts';
import { SequentialTest } from '../src/referee/sequential-test.ts';
import { createSetup } from '../src/referee/setup.ts';
import { karst, karstJson, scratch } from './support/cli.ts';
import { findGame } from './support/games.ts';

test('greedy is told from shortest within 50 games, whichever is named first', async () => {
  const setup = createSetup(findGame('cavern'));
  const batch = await prepareComparison(setup, { bots: ['greedy'], settings: { jobs: 1 } }, 'shortest');
  for (let first = 0n; first < 10n; first++) {
    expect((await compareBots(batch, seedChain(first, 50))).verdict).toBe('a');
  }
  const result = await karstJson(['compare', 'cavern', 'shortest', 'greedy', '-s', '1', '-n', '50']);
  expect(result).toMatchObject({ verdict: 'b', a: { bot: 'shortest' }, b: { bot: 'greedy' } });
  expect(result.difference.mean).toBeCloseTo(result.b.mean - result.a.mean);
  expect(result.difference.ci95[0]).toBeGreaterThan(0);
  expect(result.widest).toHaveLength(5);
});

test('careful is told from random within 80 seeds, wherever they start', async () => {
  const setup = createSetup(findGame('hunt'));
  const batch = await prepareComparison(setup, { bots: ['random'], settings: { jobs: 1 } }, 'careful');
  for (let first = 0n; first < 50n; first++) {
    expect(await compareBots(batch, seedChain(first, 80))).toMatchObject({ verdict: 'b', moreSeeds: null });
  }
});

test('a bot that is ahead on most seeds, and pays for it with rare misses, is not called better', async () => {
  // A checkerboard of 18 probes shows the whole tunnel.
  const detector = (probes: number, misses: string) => `
    const even = [...Array(36).keys()].map((at) => [at % 6, (at - (at % 6)) / 6]).filter(([x, y]) => x % 2 === y % 2);
    export default ({ botSeed }) => ({ view }) => view.round <= 3
      ? { type: 'probe', vertices: [...even, [1, 0]].slice(0, ${probes}) }
      : { type: 'guess', edges: ${misses} ? [] : view.found };`;
  const cwd = scratch({ 'safe.mjs': detector(19, 'false'), 'bold.mjs': detector(18, 'botSeed % 19 === 0') });
  const call = 'compare dig safe.mjs bold.mjs --seat detector --vs simple -j 1 -s 1 -n'.split(' ');
  const result = await karstJson([...call, '300'], { cwd });
  expect(result).toMatchObject({ verdict: 'undecided', games: 300, a: { mean: 19 } });
  expect(result.ahead.a).toBeCloseTo(((result.b.mean - 18) * 300) / 19);
  expect(result.ahead.a + result.ahead.b).toBe(300);
  expect(result.moreSeeds).toBeGreaterThan(300);
  expect((await karst([...call, '20'], { cwd })).stdout).toMatch(
    /Undecided.*\nA was ahead on 0 seeds and B on 20\.\n.*about 1\d0 more seeds/,
  );
});

test('where it stops does not depend on --jobs', async () => {
  const run = (jobs) => karstJson(['compare', 'hunt', 'random', 'careful', '-s', '9', '--jobs', jobs]);
  expect(await run('3')).toEqual(await run('1'));
});

test('a seed that is listed twice counts each forfeit once', async () => {
  const setup = createSetup(findGame('hunt'));
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(setup.game.bots[0], 'start').mockReturnValue(() => ({ type: 'dance' }));
  // With the clock stopped, several seeds go in one chunk however slow the machine is.
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const batch = await prepareComparison(setup, { bots: ['random'], settings: { jobs: 1 } }, 'careful');
  const { a, b } = await compareBots(batch, listedSeeds([7n, 7n, 7n, 7n]));
  expect([a.forfeits, b.forfeits]).toEqual([4, 0]);
});

test('a seed that is listed again is no new evidence', async () => {
  const setup = createSetup(findGame('hunt'));
  const batch = await prepareComparison(setup, { bots: ['careful'], settings: { jobs: 1 } }, 'random');
  const once = await compareBots(batch, parseSeedList('1..3'));
  const often = await compareBots(batch, parseSeedList(`${'1..3,'.repeat(30)}1`));
  expect(once).not.toHaveProperty('repeats');
  expect(often).toMatchObject({
    ...once,
    verdict: 'undecided',
    games: 91,
    repeats: 88,
    a: { mean: once.a.mean },
    b: { mean: once.b.mean },
  });
  const names = { a: 'careful', b: 'random', count: '-n' };
  expect(verdictLines(setup.game, often, names)).toEqual([
    ...verdictLines(setup.game, once, names),
    'A seed that is listed again counts once, so all this rests on 3 seeds.',
  ]);
});

test('a lower score wins where the seat wants one', async () => {
  const args = ['compare', 'dig', 'simple', 'random', '--seat', 'detector', '--vs', 'random', '-s', '1'];
  expect(await karstJson(args)).toMatchObject({ verdict: 'a', better: 'low', a: { mean: 18 } });
});

test('--swap compares match points against the opponent', async () => {
  const args = ['compare', 'dig', 'random', 'simple', '--swap', '--vs', 'simple', '-s', '1'];
  expect(await karstJson(args)).toMatchObject({
    verdict: 'b',
    measure: 'points',
    b: { mean: 0.5 },
  });
});

test('a bot and its copy go by their folders, as their bot.json has one name', async () => {
  const bot = (folder) => ({
    [`${folder}/bot.json`]: '{"name": "mine", "run": ["bot.mjs"]}',
    [`${folder}/bot.mjs`]: 'export default () => () => ({});',
  });
  const cwd = scratch({ ...bot('old'), ...bot('new') });
  const names = async (call: string) => {
    const { summary, a, b } = await karstJson([...call.split(' '), '-n', '1', '-s', '1'], { cwd });
    return (summary ?? [a, b]).map(({ bot }) => bot);
  };
  expect(await names('compare hunt old new')).toEqual(['old', 'new']);
  expect(await names('run race --bot old --bot new')).toEqual(['old', 'new']);
  expect(await names('compare hunt random new')).toEqual(['random', 'mine']);
});

test('-n caps it', async () => {
  const { stdout } = await karst(['compare', 'hunt', 'random', 'random', '-n', '30', '-s', '1']);
  expect(stdout).toMatch(/on 30 seeds[\s\S]*Undecided: they scored the same/);
});

test('two equally good random bots get a winner in at most 5% of 300 trials', async () => {
  const [trials, cap] = [300, 300];
  // Another salt gives `random` other dice in the same caves.
  const scoresWith = async (salt: string) => {
    const batch = await prepareBatch(createSetup(findGame('hunt')), {
      bots: ['random'],
      settings: { salt, jobs: 1 },
    });
    const scores = [];
    for await (const chunk of playBatch(batch, seedChain(1n, trials * cap)))
      scores.push(...Array.from(chunk, ({ games }) => games[0].scores[0]));
    return scores;
  };
  const [a, b] = [await scoresWith('a'), await scoresWith('b')];
  let winners = 0;
  for (let first = 0; first < a.length; first += cap) {
    const sequence = new SequentialTest(SHARES);
    for (let game = first; game < first + cap && sequence.sign === 0; game++) sequence.add(a[game], b[game]);
    winners += Math.abs(sequence.sign);
  }
  expect(a).not.toEqual(b);
  expect(winners).toBeLessThanOrEqual(0.05 * trials);
});
