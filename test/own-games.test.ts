import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { KEYS } from '../src/arena/redis/wire.ts';
import { VERSION } from '../src/core/version.ts';
import { Sqlite } from '../src/course/tournament/sqlite.ts';
import { karst, karstJson, scratch, startKarst } from './support/cli.ts';
import { countGame, sayer } from './support/count-game.ts';
import { lacksProgram } from './support/needs.ts';
import { startRedis } from './support/redis.ts';

const CLASS = { 'class/ada.mjs': sayer(3), 'class/bo.mjs': sayer(7) };
const RUBRIC =
  'secret: a long enough secret\ntests: [{ name: A, count: 2, thresholds: [{ atLeast: 5, points: 10 }] }]';
const TOURNAMENT = 'tournament ./count class --db t.db --seeds 1..2 --no-sandbox -j 1';
const THROWS_AT_SEVEN = { act: 'if (say === 7) null.x;' };

function course(game = {}, files = {}) {
  const cwd = scratch({ 'count/game.ts': countGame(game), 'rubric.yaml': RUBRIC, ...CLASS, ...files });
  return {
    cwd,
    run: (line: string, input?: string) => karst(line.split(' '), { cwd, input }),
    json: (line: string) => karstJson(line.split(' '), { cwd }),
    rewrite: (changed: object) => writeFileSync(join(cwd, 'count/game.ts'), countGame(changed)),
  };
}

const meansOf = ({ standings }) => standings.map(({ entrant, mean, forfeits }) => [entrant, mean, forfeits]);

describe("a game of one's own", () => {
  test('is run on threads, compared and marked, and its replays need --game', async () => {
    const { cwd, run, json } = course();
    const { summary } = await json('run ./count --bot class/bo.mjs --seeds 1..4 -j 2 --replays games');
    expect(summary).toMatchObject([{ games: 4, mean: 7, forfeits: 0 }]);
    expect(await json('compare ./count/game.ts champion class/ada.mjs -s 1 -j 1')).toMatchObject({
      verdict: 'b',
    });
    const marks = await run('grade ./count --all class --rubric rubric.yaml --no-sandbox -j 1');
    expect(marks.stdout).toMatch(/^ada,0,10,0,3,0,,,false\nbo,10,10,10,7,0,,,false$/m);

    expect(readFileSync(join(cwd, 'games/count-1.json'), 'utf8')).not.toContain('game.ts');
    const unknown = await run('replay games/count-1.json');
    expect(unknown).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/unknown game "count".*--game PATH/),
    });
    expect((await run('replay games/count-1.json --game ./count')).stdout).toContain('class/bo.mjs scores 7');
    expect((await run('run count')).stderr).toContain('write ./count');
  });

  test('is played as JSON, saved, and resumed by the command that is printed', async () => {
    const { run } = course({ seats: 2 });
    const first = await run('play ./count --save s.json -s 1', 'three\n{"say": 33}\n{"say": 3}\n');
    expect(first.stdout).toMatch(/not a JSON object.*Not allowed: "say" must be at most 9/s);
    const [, command] = first.stderr.match(/Go on with: karst (.*)/);
    expect((await run(command, '{"say": 4}\n')).stdout).toContain('first scores 3, second scores 4');
  });

  test('does not lend its saves to a game whose id begins its own', async () => {
    const env = { KARST_DATA_DIR: scratch() };
    const cwd = scratch({ 'game.ts': countGame().replace("id: 'count'", "id: 'hunt-2'") });
    mkdirSync(join(env.KARST_DATA_DIR, 'saves'));
    await karst(['play', '.', '--save', join(env.KARST_DATA_DIR, 'saves/hunt-2-1.json')], { cwd, env });
    expect((await karst(['play', 'hunt', '--resume'], { env })).stderr).toContain('no saved game of hunt');
    expect((await karst(['play', '.', '--resume'], { cwd, env })).code).toBe(0);
  });

  test.each([
    [THROWS_AT_SEVEN, /count.game\.ts, line 18: act threw \(seed -?\d+, after 0 actions\): TypeError/],
    [{ view: '{ version: "one" }' }, /count.game\.ts: view is wrong .*"version" must be a number/],
    [{ seats: 2, best: 'oops' }, /count.game\.ts, line 9: the bot "champion" threw: ReferenceError/],
    [{ seats: 2, best: '10' }, /the bot "champion" is wrong: its action was refused/],
  ])('with the mistake %j stops the command, and costs no bot a game', async (game, error) => {
    const { cwd, run } = course(game);
    for (const line of [
      'run ./count --bot class/bo.mjs --seeds 1..2 -j 2',
      'grade ./count class/bo.mjs --rubric rubric.yaml --no-sandbox -j 1',
      `${TOURNAMENT} --bot champion`,
    ]) {
      expect(await run(line)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(error) });
    }
    const { games } = await karstJson('tournament --db t.db --game ./count --games'.split(' '), { cwd });
    expect(games.flatMap(({ seats }) => seats).filter(({ status }) => status !== 'ok')).toEqual([]);
  });

  test.each([
    [
      { top: 'let games = 0;', act: 'say += games++;' },
      /start is wrong: seed -?\d+ and the same actions give two games/,
    ],
    [{ act: 'say += Math.random();' }, /Math.random does not come from the seed|give two games/],
    [
      { legal: '[{ say: 7 }]', act: 'if (say === 7) return { refused: "no" };' },
      /refuses {"say":7} \(no\), which/,
    ],
    [
      { top: 'let said;', legal: 'said ? [] : [{ say: 7 }]', act: 'said = true; return [];' },
      /"legal" is empty, but/,
    ],
  ])('with the quiet mistake %j gives no score and no mark', async (game, error) => {
    const { run } = course(game);
    for (const line of [
      'run ./count --bot class/bo.mjs --seeds 1..2 -j 1',
      'grade ./count class/bo.mjs --rubric rubric.yaml --no-sandbox -j 1',
    ]) {
      expect(await run(line)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(error) });
    }
  });

  test.each([
    [
      { seats: 2, forfeit: 'Number(other === seat)' },
      /game\.ts: forfeit\(\d\) gives .*, which wins the game/,
    ],
    [{ forfeit: '9' }, /game\.ts: forfeit\(0\) gives first 9 .* playing on gives 1, so it pays to crash/],
  ])('with the forfeit of %j gives a bot that crashes no mark and no rank', async (game, error) => {
    const { run } = course(game, { 'class/cy.mjs': sayer('null.x') });
    for (const line of ['grade ./count class/cy.mjs --rubric rubric.yaml --no-sandbox -j 1', TOURNAMENT]) {
      expect(await run(line)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(error) });
    }
  });

  test('has a built-in bot that remembers nothing between games that count, and cannot change in a tournament', async () => {
    const { run, json, rewrite } = course({ top: 'let games = 0;', best: '++games' });
    expect(meansOf(await json(`${TOURNAMENT} --bot champion`)).at(-1)).toEqual(['champion', 1, 0]);
    rewrite({ best: '2' });
    expect(await run(`${TOURNAMENT} --bot champion`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('has a bot "champion" that plays otherwise now'),
    });
    rewrite({ best: '1' });
    expect((await run(`${TOURNAMENT} --bot champion`)).code).toBe(0);
  });

  test('may be mended in mid-tournament, but not given other rules', async () => {
    const { run, json, rewrite } = course(THROWS_AT_SEVEN);
    expect((await run(TOURNAMENT)).code).toBe(2);
    rewrite({ act: 'say++;' });
    expect(await run(TOURNAMENT)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('other rules now than in game 1'),
    });
    rewrite({});
    expect(meansOf(await json(TOURNAMENT))).toEqual([
      ['bo', 7, 0],
      ['ada', 3, 0],
    ]);
  });
});

describe('an earlier rules version', () => {
  const BY_VERSION = { 'class/bo.mjs': sayer('6 + start.rulesVersion') };

  test('is told to bots, and plays its own replays, saves and champion', async () => {
    const { run, json, rewrite } = course({ seats: 2 }, BY_VERSION);
    await run('run ./count -s 1 --replays old');
    await run('play ./count --vs champion -s 1 --save s.json');
    rewrite({ seats: 2, versions: 2 });
    const scores = async (flags: string) =>
      (await json(`run ./count --bot class/bo.mjs --seeds 1..2 -j 2${flags}`)).summary.map(
        ({ mean }) => mean,
      );
    expect(await scores('')).toEqual([16, 4]);
    expect(await scores(' --rules-version 1')).toEqual([7, 1]);
    expect((await run('replay --verify old/count-1.json --game ./count')).stdout).toContain('score 1 to 1');
    expect((await run('play ./count --resume s.json', '{"say": 5}\n')).stdout).toContain(
      'first scores 5, second scores 1',
    );
    expect((await run('run ./count --rules-version 3')).stderr).toContain('rules version 3 is unknown');
  });

  test('is kept by a tournament that began under it, and may be pinned by a rubric', async () => {
    const { cwd, run, json, rewrite } = course(
      {},
      {
        ...BY_VERSION,
        'pinned.yaml': `rulesVersion: 1\n${RUBRIC}`,
        'lost.yaml': `rulesVersion: 3\n${RUBRIC}`,
      },
    );
    await run(TOURNAMENT);
    rewrite({ versions: 2 });
    writeFileSync(join(cwd, 'class/cy.mjs'), sayer(5));
    const resumed = await json(`${TOURNAMENT} --bot champion`);
    expect(resumed.rulesVersion).toBe(1);
    expect(meansOf(resumed)).toEqual([
      ['bo', 7, 0],
      ['cy', 5, 0],
      ['ada', 3, 0],
      ['champion', 1, 0],
    ]);
    expect((await run(`${TOURNAMENT} --rules-version 2`)).stderr).toContain('the rules version is 1, not 2');

    const grade = (rubric: string) => run(`grade ./count class/ada.mjs --rubric ${rubric} --no-sandbox -j 1`);
    expect(JSON.parse((await grade('rubric.yaml')).stdout).score).toBe(10);
    expect(JSON.parse((await grade('pinned.yaml')).stdout).score).toBe(0);
    expect((await grade('lost.yaml')).stderr).toContain(
      'lost.yaml, line 1: count rules version 3 is unknown',
    );
  });
});

test("a tournament's file records which Karst played each game", async () => {
  const { cwd, run, json } = course();
  await run(TOURNAMENT);
  const sqlite = new Sqlite(join(cwd, 't.db'), 'rw');
  sqlite.exec(`UPDATE tournament SET terms = json_set(terms, '$.versions[0].karst', '0.0.9')`);
  sqlite.close();
  expect((await run(`${TOURNAMENT} --bot champion`)).stderr).toContain('so far were played with Karst 0.0.9');
  expect((await json('tournament --db t.db --game ./count')).playedBy).toEqual(['0.0.9', VERSION]);
  const { games } = await json('tournament --db t.db --game ./count --games');
  expect(games.map(({ karst }) => karst)).toEqual([...Array(4).fill('0.0.9'), VERSION, VERSION]);
});

describe.skipIf(lacksProgram('redis-server'))("a game of one's own on a worker", () => {
  async function overRedis(game: object, workersGame = game, flags = '') {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const home = scratch({ 'copy/game.ts': countGame(workersGame).replaceAll('\n', '\r\n') });
    const start = (line: string, cwd: string) =>
      startKarst(`${line} --redis ${redis.url}`.split(' '), { cwd });
    const worker = start('worker --no-sandbox -j 1 --game ./copy', home);
    return { worker, coordinator: start(`${TOURNAMENT} --json${flags}`, course(game).cwd) };
  }

  test('is played from a copy, under the rules version of the tournament', async () => {
    const { coordinator } = await overRedis({ versions: 2 }, { versions: 2 }, ' --rules-version 1');
    expect(meansOf(JSON.parse((await coordinator.finished).stdout))).toEqual([
      ['bo', 7, 0],
      ['ada', 3, 0],
    ]);
  });

  test('is refused where the copy differs', async () => {
    const { worker } = await overRedis({}, { act: 'say++;' });
    expect(await worker.finished).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('the files of ./copy differ'),
    });
  });

  test('is played although a stopped coordinator left word of other files', async () => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const start = (line: string, game: object) =>
      startKarst(`${line} --redis ${redis.url}`.split(' '), { cwd: course(game).cwd });
    const stopped = start(TOURNAMENT, { act: 'say++;' });
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    await expect.poll(() => client.scard(KEYS.tournaments), { timeout: 60_000 }).toBe(1);
    stopped.child.kill('SIGKILL');
    await stopped.finished;
    start('worker --no-sandbox -j 1 --game ./count', {});
    expect((await start(TOURNAMENT, {}).finished).code).toBe(0);
  });

  test('stops the coordinator with its mistake', async () => {
    const { coordinator } = await overRedis(THROWS_AT_SEVEN);
    expect(await coordinator.finished).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/line 18: act threw/),
    });
  });
});
