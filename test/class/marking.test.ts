import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { withinMemory } from '../../src/programs/confinement.ts';
import { KARST, karst, karstJson, scratch, startKarst } from '../support/cli.ts';
import { lacksProgram, lacksRoot } from '../support/needs.ts';
import { hunter, shellBot, walker } from '../support/shell-bots.ts';

const ALL = ['--all', 'class', '--rubric', 'rubric.yaml', '--no-sandbox', '-j', '2'];
const ANY = 'thresholds: [{ atLeast: 1, points: 2 }]';
const read = (...parts: string[]) => readFileSync(join(...parts), 'utf8');

describe('grade --db', () => {
  it('plays only what has changed, keeps a drawn secret, and answers an appeal', async () => {
    const counting = (name: string, style: number) =>
      hunter(`class/${name}`, style, `echo ${name} >> $NOTES/games`);
    const rubric = (secret: string, open = ANY) =>
      `tests:\n- { name: Open, seeds: 1..2, measure: finished, ${open} }\n- { name: Secret, ${secret}, ${ANY} }`;
    const cwd = scratch({ ...counting('ada', 1), ...counting('bo', 2) });
    async function mark(text: string) {
      writeFileSync(join(cwd, 'rubric.yaml'), text);
      writeFileSync(join(cwd, 'games'), '');
      const { code, stdout, stderr } = await karst(['grade', 'hunt', ...ALL, '--db', 'm.db'], {
        cwd,
        env: { NOTES: cwd },
      });
      expect(code, stderr).toBe(0);
      const played = read(cwd, 'games').split('\n').filter(Boolean).sort().join(' ');
      return { played, rows: parse(stdout, { columns: true }), secret: stderr.match(/secret: "(\w+)"/)![1]! };
    }

    const first = await mark(rubric('count: 1'));
    expect(first.played).toBe('ada ada ada bo bo bo');
    appendFileSync(join(cwd, 'class/bo/bot.sh'), '# mended');
    // Ada gets the one new seed, and Bo everything.
    const second = await mark(rubric('count: 2', 'thresholds: [{ atLeast: 1, points: 7 }]'));
    expect(second).toMatchObject({
      played: 'ada bo bo bo bo',
      secret: first.secret,
      rows: [{ Open: '7' }, { Open: '7' }],
    });
    const third = await mark(rubric('count: 1, options: { arrows: 5 }'));
    expect(third.played).toBe('ada bo');

    const { games } = await karstJson(['tournament', '--db', 'm.db', '--games', '--entrant', 'ada'], { cwd });
    expect(games.map(({ test, seed }) => [test, seed])).toEqual([
      ['Open', '1'],
      ['Open', '2'],
      ['Secret', null],
    ]);
    await karst(['tournament', '--db', 'm.db', '--replays', 'appeal', '--entrant', 'ada'], { cwd });
    const { stdout: summary } = await karst(['tournament', '--db', 'm.db'], { cwd });
    expect(summary).toMatch(new RegExp(`ada +${third.rows[0].score} of 4 +3 +0`));
    const replay = join(cwd, 'appeal', `hunt-game-${games[2].id}.json`);
    expect(JSON.parse(read(replay))).toMatchObject({
      options: { arrows: 5 },
      outcome: { ending: games[2].ending },
    });
    expect(summary).not.toContain(JSON.parse(read(replay)).seed);
    const refusal = { code: 2, stderr: expect.stringContaining('the file of a marking') };
    expect(await karst(['serve', '--db', 'm.db', '--port', '0'], { cwd })).toMatchObject(refusal);
    expect(
      await karst(['tournament', 'hunt', 'class', '--db', 'm.db', '--no-sandbox'], { cwd }),
    ).toMatchObject(refusal);
  });

  it('resumes after a kill, with an opponent that is the same until its files change', async () => {
    const hold =
      'echo >> $NOTES/games; [ -e $NOTES/go -o $(wc -l < $NOTES/games) -lt 3 ] || { echo held >&2; : > $NOTES/held; sleep 600; }';
    const cwd = scratch({
      ...walker('ada', 'N', hold),
      ...walker('rival', 'S'),
      'rubric.yaml': `opponent: ./rival\noptions: { maxTurns: 4 }\ntests: [{ name: A, count: 2, ${ANY} }]`,
    });
    const args = [
      'grade',
      'race',
      'ada',
      '--rubric',
      'rubric.yaml',
      '--db',
      'm.db',
      '--no-sandbox',
      '-j',
      '1',
    ];
    const options = { cwd, env: { NOTES: cwd } };
    const run = startKarst(args, options);
    await expect.poll(() => readdirSync(cwd), { timeout: 120_000 }).toContain('held');
    run.child.kill('SIGKILL');
    await run.finished;
    writeFileSync(join(cwd, 'go'), '');
    expect((await karst(args, options)).stderr).toContain('2 games are in m.db already.');
    expect(read(cwd, 'games')).toHaveLength(3 + 2);
    appendFileSync(join(cwd, 'rival/bot.sh'), '# stronger');
    await karst(args, options);
    expect(read(cwd, 'games')).toHaveLength(3 + 2 + 4);
  });
});

it('gives each student a page without secrets, whose command shows the fault again', async () => {
  const SEED = '8123456789012345678';
  const cwd = scratch({
    // What it says depends on the seed, the salt and the options.
    ...shellBot('class/<b>ada', 'exit 3', 'echo "<i>$(echo "$start" | cksum)" >&2'),
    'rubric.yaml': `secret: a phrase for the tests\ntests:
- { name: Open, seeds: [-4], options: { arrows: 3 }, measure: finished, ${ANY} }
- { name: Overlaps, seeds: [${SEED}], ${ANY} }
- { name: Trap, seeds: [${SEED}], visibility: hidden, ${ANY} }`,
  });
  expect(await karst(['grade', 'hunt', ...ALL, '--feedback', 'back'], { cwd })).toMatchObject({ code: 0 });
  const page = read(cwd, 'back/<b>ada.html');
  expect(page).toContain('0 of 6');
  expect(page).not.toMatch(new RegExp(`${SEED}|Trap|a phrase|<b>|<i>|${cwd}`));
  const said = [...page.matchAll(/&lt;i&gt;(\d+)/g)].map(([, sum]) => sum);
  expect(said).toHaveLength(1);
  const command = page.match(/class="command">karst (.*?)</)![1];
  const { stderr } = spawnSync('sh', ['-c', `"$0" "$1" ${command}`, process.execPath, KARST], {
    cwd: join(cwd, 'class/<b>ada'),
    encoding: 'utf8',
  });
  expect(stderr).toContain(`<i>${said[0]}`);
});

it.each([
  ['the submission was being built', { 'bot/bot.json': '{"build": ["sleep", "600"], "run": ["sh"]}' }],
  ['the games were being played', shellBot('bot', 'sleep 600')],
])('ends at its deadline while %s, and says so', async (_, files) => {
  const cwd = scratch({
    ...files,
    'rubric.yaml': `timeLimit: 0\ntests: [{ name: A, count: 3, leaderboard: L, ${ANY} }]`,
  });
  const args = [
    'grade',
    'hunt',
    'bot',
    '--rubric',
    'rubric.yaml',
    '--no-sandbox',
    '--deadline',
    '2',
    '-j',
    '1',
  ];
  const { code, stdout, stderr } = await karst(args, { cwd });
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    score: 0,
    output: expect.stringMatching(/^This mark is not complete.*3 games not played.*slow machine/),
    leaderboard: [],
    extra_data: { incomplete: true },
  });
  expect(stderr).toContain('This mark is not complete');
});

describe('memory under --user', () => {
  it.each([
    [{}, 384, { memoryLimitMb: 384, jobs: 1 }],
    [{}, 3000, { memoryLimitMb: 2048, jobs: 1 }],
    [{ memoryLimitMb: 500, jobs: 3 }, 384, { memoryLimitMb: 500, jobs: 3 }],
  ])('for %j with %d MB to spare', (asked, spareMb, settled) => {
    expect(withinMemory({ user: 'bot', ...asked }, spareMb)).toMatchObject(
      process.platform === 'linux' ? settled : asked,
    );
  });

  it.skipIf(lacksRoot())('is capped, and a bot is the first that the kernel ends', async () => {
    const look = '[ $(cat /proc/$$/oom_score_adj) = 1000 -a $(ulimit -d) != unlimited ] || exit 1';
    const cwd = scratch({
      ...hunter('bot', 1, look),
      'rubric.yaml': `tests: [{ name: A, seeds: [1], measure: finished, ${ANY} }]`,
    });
    const { stdout } = await karst(
      ['grade', 'hunt', 'bot', '--rubric', 'rubric.yaml', '--user', 'nobody', '-j', '1'],
      { cwd },
    );
    expect(JSON.parse(stdout).score).toBe(2);
  });
});

it.skipIf(lacksProgram('unzip'))('packs an autograder that marks as its sources do', async () => {
  const cwd = scratch({
    ...shellBot('course/rival', 'exit 3'),
    'kit/helper.py': '',
    'kit/node_modules/x/x.js': '',
  });
  await karst(['new-game', 'tag'], { cwd });
  const test = '{ name: A, count: 2, measure: ending.found, thresholds: [{ atLeast: 0.1, points: 1 }] }';
  writeFileSync(
    join(cwd, 'course/rubric.yaml'),
    `tests:\n- ${test}\n- { name: B, seeds: [-9223372036854775807], opponent: rival, ${ANY} }\n`,
  );
  const { stderr } = await karst(
    ['autograder', './tag', '--rubric', 'course/rubric.yaml', '--kit', 'kit', '--out', 'a.zip'],
    { cwd },
  );
  expect(stderr).toContain('Wrote a.zip');
  appendFileSync(join(cwd, 'course/rubric.yaml'), stderr.match(/secret: "\w+"/)![0]);
  execFileSync('unzip', ['-q', 'a.zip', '-d', 'source'], { cwd });
  for (const script of ['setup.sh', 'run_autograder']) {
    execFileSync('bash', ['-n', join(cwd, 'source', script)]);
    expect(statSync(join(cwd, 'source', script)).mode & 0o100).toBeTruthy();
  }
  expect(read(cwd, 'source/run_autograder')).toMatch(
    /game\.cjs \/autograder\/submission.*--deadline 570.*--kit \/autograder\/source\/kit/s,
  );
  expect(readdirSync(join(cwd, 'source/kit'))).toEqual(['helper.py']);
  expect(read(cwd, 'source/karst/dist/karst.js')).toBe(read(KARST));
  expect(JSON.parse(read(cwd, 'source/karst/package.json')).dependencies.zod).toMatch(/^\d/);
  const [here, there] = await Promise.all(
    [
      ['./tag', 'course'],
      ['./source/game.cjs', 'source'],
    ].map(([game, folder]) =>
      karst(['grade', game!, 'random', '--rubric', `${folder}/rubric.yaml`, '--no-sandbox', '-j', '1'], {
        cwd,
      }),
    ),
  );
  expect(there!.stderr).toContain('The opponent forfeited');
  expect(JSON.parse(there!.stdout)).toEqual(JSON.parse(here!.stdout));

  writeFileSync(join(cwd, 'wrong.yaml'), `tests: [${test.replace('found', 'fuond')}]`);
  const wrong = await karst(['autograder', './tag', '--rubric', 'wrong.yaml', '--out', 'b.zip'], { cwd });
  expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining('line 1: unknown ending "fuond"') });
});
