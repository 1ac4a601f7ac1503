import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { describeOptions } from '../../src/core/options.ts';
import { karst, ROOT, scratch, startKarst } from '../support/cli.ts';
import { GAMES } from '../support/games.ts';
import { lacksProgram, lacksRoot } from '../support/needs.ts';
import { hunter, shellBot } from '../support/shell-bots.ts';

const gradescope = z.looseObject({
  tests: z.array(
    z.strictObject({
      name: z.string(),
      score: z.number(),
      max_score: z.number(),
      status: z.enum(['passed', 'failed']),
      output: z.string().min(1),
      visibility: z.enum(['visible', 'hidden', 'after_due_date', 'after_published']),
    }),
  ),
  leaderboard: z.array(
    z.strictObject({ name: z.string(), value: z.number(), order: z.enum(['asc', 'desc']) }),
  ),
});

const HIDDEN_SEED = '8123456789012345678';
const RUBRIC = `secret: a phrase for the tests
tests:
  - { name: Later, count: 4, visibility: after_published, thresholds: [{ atLeast: 0.2, points: 3 }], leaderboard: Wins }
  - { name: Open, seeds: 1..3, measure: finished, thresholds: [{ atLeast: 1, points: 5 }] }
  - { name: Overlaps, seeds: [${HIDDEN_SEED}], measure: finished, thresholds: [{ atLeast: 1, points: 1 }] }
  - { name: Hidden, seeds: [${HIDDEN_SEED}], visibility: hidden, measure: finished, thresholds: [{ atLeast: 1, points: 1 }] }
`;
const ARGS = ['--rubric', 'rubric.yaml', '--out', 'results.json', '-j', '1'];

const resultsIn = (cwd: string) =>
  gradescope.parse(JSON.parse(readFileSync(join(cwd, 'results.json'), 'utf8')));

async function grade(cwd: string, bot: string, ...flags: string[]) {
  const { code, stderr } = await karst(['grade', 'hunt', bot, ...ARGS, ...flags], { cwd });
  expect(code, stderr).toBe(0);
  return resultsIn(cwd);
}

describe.skipIf(lacksProgram('bwrap'))('karst grade in the sandbox', () => {
  it('gives the same marks on every run, and keeps the rubric from a bot that lies beside it', async () => {
    const cwd = scratch({
      ...hunter('.', 1, '[ -r rubric.yaml -o -r results.json ] && exit 1'),
      'rubric.yaml': RUBRIC,
    });
    const results = await grade(cwd, '.');
    expect(results.tests.slice(1)).toMatchObject(
      [5, 1, 1].map((score) => ({ score, max_score: score, status: 'passed' })),
    );
    expect(results.leaderboard).toEqual([{ name: 'Wins', value: expect.any(Number), order: 'desc' }]);
    expect(await grade(cwd, '.', '-j', '2')).toEqual(results);
  });

  it("shows a crash's traceback on open seeds, and nothing of a hidden seed", async () => {
    const cwd = scratch({ ...shellBot('bot', 'echo "Traceback: $line" >&2; exit 3'), 'rubric.yaml': RUBRIC });
    const { score, tests } = await grade(cwd, 'bot');
    const [later, open, overlaps, hidden] = tests.map(({ output }) => output);
    expect(score).toBe(0);
    expect(open).toMatch(/In 3 games the bot crashed.*Seed 1, turn 1: exited with code 3.*Traceback/s);
    expect(hidden).toContain(`Seed ${HIDDEN_SEED}`);
    for (const output of [later, overlaps]) {
      expect(output).toContain('the bot crashed');
      expect(output).not.toMatch(/\d{6}|Traceback/);
    }
  });
});

describe('karst grade', () => {
  it.each([
    ['missing/bot.py', 'no such file or folder'],
    ['empty', 'it holds no files'],
    ['unbuilt', 'did not build: sh exited with code 1\nmissing semicolon'],
  ])('gives a valid file that says what is wrong with %s', async (bot, cause) => {
    const cwd = scratch({
      'rubric.yaml': RUBRIC,
      'empty/.DS_Store': '',
      'unbuilt/bot.json': '{"build": ["sh", "-c", "echo missing semicolon; exit 1"], "run": ["sh"]}',
    });
    const { score, output, tests, leaderboard } = await grade(cwd, bot, '--no-sandbox');
    expect({ score, output, leaderboard }).toEqual({
      score: 0,
      output: expect.stringContaining(cause),
      leaderboard: [],
    });
    expect(tests.map(({ status }) => status)).toEqual(Array(4).fill('failed'));
  });

  it("says so when the teacher's opponent hands out games", async () => {
    const cwd = scratch({
      ...shellBot('rival', 'exit 3'),
      // Under some secrets, random reaches the treasure before its rival has a turn.
      'rubric.yaml': `secret: always-the-same
opponent: ./rival
tests: [{ name: Wins, seeds: 1..2, thresholds: [{ atLeast: 1, points: 1 }] }]`,
    });
    const { stderr } = await karst(['grade', 'race', 'random', ...ARGS, '--no-sandbox'], { cwd });
    expect(stderr).toContain(
      'The opponent forfeited 4 games, which may raise the marks of "random". The first cause: exited with code 3',
    );
  });

  it('gives up on a bot that loops', async () => {
    const cwd = scratch({ ...shellBot('bot', 'while :; do :; done'), 'rubric.yaml': RUBRIC });
    const { score, tests } = await grade(cwd, 'bot', '--no-sandbox', '--time-limit', '30');
    expect(score).toBe(0);
    expect(tests[1]!.output).toContain('Stopped, as it ran out of time in 3 games in a row.');
    expect(tests[0]!.output).toContain('Not played, as in an earlier test it ran out of time');
  });

  it('leaves a valid file when it is killed', async () => {
    const cwd = scratch({ ...shellBot('bot', ': > $NOTES/playing; sleep 600'), 'rubric.yaml': RUBRIC });
    const run = startKarst(['grade', 'hunt', 'bot', ...ARGS, '--no-sandbox'], { cwd, env: { NOTES: cwd } });
    await expect.poll(() => existsSync(join(cwd, 'playing')), { timeout: 120_000 }).toBe(true);
    run.child.kill('SIGKILL');
    await run.finished;
    expect(resultsIn(cwd).tests[1]).toMatchObject({ score: 0, output: expect.stringContaining('cut short') });
  });

  it.skipIf(lacksRoot())('keeps the rubric and the results from the account of --user', async () => {
    const cwd = scratch({ 'rubric.yaml': RUBRIC, 'results.json': '{}', 'open.txt': '' });
    chmodSync(cwd, 0o755);
    const pry = `cd ${cwd}; [ "$(id -un)" = nobody -a -r open.txt -a ! -r rubric.yaml -a ! -r results.json ] || exit 1`;
    const { tests } = await grade(cwd, join(scratch(hunter('bot', 1, pry)), 'bot'), '--user', 'nobody');
    expect(tests[1]).toMatchObject({ name: 'Open', status: 'passed' });
    expect(statSync(join(cwd, 'results.json')).mode & 0o777).toBe(0o600);
  });

  it('marks a class into a CSV', async () => {
    const cwd = scratch({
      ...hunter('class/=1+1', 1),
      ...shellBot('class/<script>', 'exit 1'),
      'class/torn.zip': 'PK',
      'class/__MACOSX/._torn.zip': '',
      'rubric.json':
        '{"tests": [{"name": "Legal", "count": 2, "measure": "finished", "thresholds": [{"atLeast": 1, "points": 2.5}]}]}',
    });
    const flags = [
      '--all',
      'class',
      '--rubric',
      'rubric.json',
      '--feedback',
      'feedback',
      '--no-sandbox',
      '-j',
      '1',
    ];
    const { stdout, stderr } = await karst(['grade', 'hunt', ...flags], { cwd });
    expect(stdout.trimEnd().split('\n')).toEqual([
      'entrant,score,max_score,Legal,Legal (share of games without a forfeit),forfeits,error,id,late',
      '<script>,0,2.5,0,0,2,,,false',
      "'=1+1,2.5,2.5,2.5,1,0,,,false",
      expect.stringMatching(/^torn,0,2.5,0,,0,"?not a readable zip/),
    ]);
    expect(stderr).toMatch(/add the line: secret: "[0-9a-f]{32}"/);
    expect(JSON.parse(readFileSync(join(cwd, 'feedback/=1+1.json'), 'utf8')).score).toBe(2.5);
  });

  it.each(GAMES)('marks by the example rubric for $id', async (game) => {
    const bot = game.bots.slice(1, -1)[0]?.name ?? 'random';
    const brief = describeOptions(game).some(({ name }) => name === 'maxTurns')
      ? ['--set', 'maxTurns=30']
      : [];
    const rubric = join(ROOT, 'examples/rubrics', `${game.id}.yaml`);
    const { stdout, stderr } = await karst([
      'grade',
      game.id,
      bot,
      '--rubric',
      rubric,
      '--no-sandbox',
      '-j',
      '1',
      ...brief,
    ]);
    expect(stdout, stderr).not.toBe('');
    const { tests } = gradescope.parse(JSON.parse(stdout));
    expect(tests[0]).toMatchObject({ status: 'passed', score: 20 });
    expect(tests.reduce((sum, test) => sum + test.max_score, 0)).toBe(100);
  });
});

it("will not write the results over a rubric's map", async () => {
  const { stdout: cave } = await karst(['map', 'hunt', '-s', '1']);
  const cwd = scratch({ 'rubric.yaml': `map: cave.json\n${RUBRIC}`, 'cave.json': cave });
  const words = ['grade', 'hunt', 'random', '--rubric', 'rubric.yaml', '--out', 'cave.json', '--no-sandbox'];
  const { code, stderr } = await karst(words, { cwd });
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: 'karst: cave.json: --out would write over this file\n',
  });
  expect(readFileSync(join(cwd, 'cave.json'), 'utf8')).toBe(cave);
});
