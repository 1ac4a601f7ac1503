import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { describe, expect, it } from 'vitest';
import { prepareBot } from '../src/programs/prepare.ts';
import { loadGame } from '../src/system/known-games.ts';
import { karst, ROOT, scratch } from './support/cli.ts';
import { lacksProgram } from './support/needs.ts';
import { ownGameText } from './support/own-games.ts';
import { openPool, playWith } from './support/seats.ts';

const withGame = (name: string, ...edits) => scratch({ 'g/game.ts': ownGameText(name, ...edits) });
const commandIn = (text: string) => split(text.match(/^ +karst (.*)/m)[1]);

describe('karst new-game', () => {
  it('writes a game that passes the check that it prints, and whose types an editor finds', async () => {
    const cwd = scratch();
    const { stdout } = await karst(['new-game', "Zoë's game"], { cwd });
    const checked = await karst(commandIn(stdout), { cwd });
    expect(checked).toMatchObject({ code: 0, stderr: '' });
    expect(checked.stdout).toMatch(/^Zoë's game, rules version 1\n(ok .*\n){17}No check failed.\n$/);
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    expect(
      spawnSync(process.execPath, [tsc], { cwd: join(cwd, "Zoë's game"), encoding: 'utf8' }),
    ).toMatchObject({ status: 0, stdout: '' });
  });

  it.each([
    ['2048', 'game-2048'],
    ['Schiffe Versenken!', 'schiffe-versenken'],
    ['a$&\\b', 'a-b'],
    ['x'.repeat(60), 'x'.repeat(40)],
  ])('names the game in %s "%s"', async (name, id) => {
    const cwd = scratch();
    await karst(['new-game', name], { cwd });
    expect((await loadGame(join(cwd, name))).id).toBe(id);
  });

  it.each([
    ['Hunt', '"hunt" is one of the five games'],
    ['洞窟', 'has no letter from a to z or digit'],
    ['mine', 'rules.ts: this file exists'],
  ])('refuses %s and changes nothing', async (name, cause) => {
    const cwd = scratch({ 'mine/rules.ts': 'my work' });
    expect(await karst(['new-game', name], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(cwd, { recursive: true })).toEqual(['mine', 'mine/rules.ts']);
  });
});

describe('karst check', () => {
  it('passes the game in the guide', async () => {
    const [, code] = readFileSync(join(ROOT, 'docs/teacher/adding-a-game.md'), 'utf8').match(
      /```ts\n(.*?)```/s,
    );
    const checked = await karst(['check', './', '--set', 'squares=9'], { cwd: scratch({ 'game.ts': code }) });
    expect(checked).toMatchObject({ code: 0, stdout: expect.stringMatching(/^ok +secrets/m) });
  });

  it.each([
    [
      'Math.random',
      ['range.guesses++;', '$& if (Math.random() > 1) range.low++;'],
      /FAIL +chance .*game.ts, line \d+: act threw .*Math.random/,
    ],
    [
      'the date',
      ['new Random(seed)', 'new Random(seed, new Date().getFullYear())'],
      /FAIL +chance .*Date does not come from the seed/,
    ],
    [
      'a loop',
      ['range.guesses++;', '$& while (range.guesses === 2);'],
      /FAIL +play .*has not returned.*\n +seed 0, actions \[\{"guess":\d+\},\{"guess":\d+\}\]\nskip/,
    ],
    [
      'a fault in an earlier version',
      [
        'export default {',
        'const game = {',
        /$/,
        'export default { ...game, earlier: [{ ...game, rulesVersion: 1, par: { ...game.par, stat: "x" } }] };',
      ],
      /ok +par.*\nGuess, rules version 1\n.*FAIL +par/s,
    ],
  ])('exits 1 for %s', async (_, edits, lines) => {
    const { code, stdout } = await karst(['check', './g', '--patience', '5'], {
      cwd: withGame('guess', ...edits),
    });
    expect(stdout).toMatch(lines);
    expect(stdout).toMatch(/^g.game\.ts: \d checks? failed\.$/m);
    expect(code).toBe(1);
  });

  it.each([
    [['./g'], ['export default {', 'export default {{'], /game.ts, line \d+/],
    [['./g'], ["id: 'guess',", ''], /"id" is missing/],
    [['./g', '--patience', '1'], ['export default', 'for (;;); $&'], /the game does not load/],
    [['./g', '--set', 'size=1'], [], /unknown guess option "size"/],
    [['g'], [], /write .\/g for the game at that path/],
  ])('exits 2 for %j with %j', async (args, edits, cause) => {
    const result = await karst(['check', ...args], { cwd: withGame('guess', ...edits) });
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

describe("karst new, for a game of one's own", () => {
  it.skipIf(['python3', 'javac', 'g++', 'ruby', 'rustc'].some(lacksProgram)).each([
    ['Battleships with placed fleets', ['ships', 'default(false)', 'default(true)']],
    ['a game with a list of legal actions', ['open']],
  ])(
    'writes starters that play %s alike and with no forfeit',
    async (_, [name, ...edits]) => {
      const cwd = withGame(name, ...edits);
      const game = await loadGame(join(cwd, 'g'));
      const pool = openPool(game, { startUpMs: 0 });
      const rival = await prepareBot(game, 'random');
      const scores = [];
      for (const language of ['ts', 'python', 'java', 'cpp', 'ruby', 'rust']) {
        expect(await karst(['new', './g', language, '--lang', language], { cwd })).toMatchObject({
          code: 0,
          stderr: '',
        });
        const bot = await prepareBot(game, join(cwd, language));
        const results = [];
        for (const seed of [101, 102, 103, 104]) {
          const { seats } = await playWith(pool, seed % 2 ? [bot, rival] : [rival, bot], { game, seed });
          for (const seat of seats)
            expect(seat, `${language}: ${seat.error} ${seat.stderr}`).toMatchObject({ status: 'ok' });
          results.push(seats[0].score);
        }
        scores.push(results);
      }
      for (const results of scores) expect(results).toEqual(scores[0]);
    },
    600_000,
  );

  it('says that the starter forfeits, and gives paths that lead to the game', async () => {
    const cwd = withGame('cards');
    const { stdout, stderr } = await karst(['new', './g', 'bots/a b', '--lang', 'py'], { cwd });
    expect(stderr).toMatch(
      /forfeited \d+ of 20 .*you do not hold that card.*"legal".*g\/starters\/python\/bot.py/,
    );
    expect(commandIn(stdout)).toEqual(['run', './g', '--bot', 'bots/a b', '--seat', 'north', '-n', '20']);
    expect(commandIn(readFileSync(join(cwd, 'bots/a b/README.md'), 'utf8'))).toEqual([
      'run',
      '../../g',
      '--bot',
      '.',
      '--seat',
      'north',
      '-n',
      '20',
    ]);
  });

  it("lays the teacher's files over the general ones, byte for byte", async () => {
    const data = Buffer.from([0xff, 0, 0xfe]);
    const cwd = scratch({
      'g/game.ts': ownGameText('cards'),
      'g/starters/Python/bot.py': 'mine',
      'g/starters/Python/data/table.bin': data,
    });
    expect(await karst(['new', './g', 'b', '--lang', 'python'], { cwd })).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect(readdirSync(join(cwd, 'b'))).toEqual(['README.md', 'bot.json', 'bot.py', 'data', 'karst.py']);
    expect(readFileSync(join(cwd, 'b/bot.py'), 'utf8')).toBe('mine');
    expect(readFileSync(join(cwd, 'b/data/table.bin'))).toEqual(data);
  });
});
