import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { karst, karstJson, scratch } from '../support/cli.ts';
import { makeCourse, ROSTER, RUBRIC } from '../support/course.ts';
import {
  call,
  editSettings,
  handIn,
  linksIn,
  secretOf,
  startSite,
  until,
  zipOf,
} from '../support/course-site.ts';
import { lacksProgram } from '../support/needs.ts';
import { hunter } from '../support/shell-bots.ts';

describe('karst course init', () => {
  it.each([
    ['a roster that is none', { 'roster.csv': 'hello' }, [], 'roster.csv: found no header'],
    [
      'a rubric for another game',
      { 'r.yaml': `game: dig\n${RUBRIC}` },
      ['--rubric', 'r.yaml'],
      'r.yaml, line 1',
    ],
    ['a wrong address', {}, ['--url', 'school.edu'], "not a site's address"],
  ])('leaves nothing behind after %s', async (_, files, flags, cause) => {
    const cwd = scratch({ 'roster.csv': ROSTER, ...files });
    const made = await karst(['course', 'init', 'c', '--game', 'hunt', '--roster', 'roster.csv', ...flags], {
      cwd,
    });
    expect(made).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect(existsSync(join(cwd, 'c'))).toBe(false);
  });

  it('makes links that stay the same, and writes over no course', async () => {
    const { home, folder, students, teacher } = await makeCourse();
    const links = await karst(['course', 'links', folder, '--url', 'https://karst.test/cs1']);
    expect(links.stdout).toMatch(
      /^name,id,pseudonym,link\nAda Lovelace,101,\w+ \w+,https:\/\/karst.test\/cs1\/#\/course\/me\/[0-9a-f]{32}\n/,
    );
    const again = await karst(['course', 'init', folder, '--game', 'race', '--roster', 'roster.csv'], {
      cwd: home,
    });
    expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining('holds a course already') });
    const own = async (...flags: string[]) =>
      secretOf((await karst(['course', 'links', folder, '--teacher', ...flags])).stdout);
    expect(await own()).toBe(teacher);
    expect(await own('--replace')).not.toBe(teacher);
    expect(linksIn((await karst(['course', 'links', folder])).stdout)).toEqual(students);
  });
});

describe.skipIf(lacksProgram('bwrap'))('a course', () => {
  it('goes from hand-ins to a round, a final and a gradebook that karst grade agrees with', async () => {
    const settings = { uploadLimit: 1 };
    const { home, folder, students, teacher, serve } = await makeCourse({ rubric: RUBRIC, settings });
    const [ada, grace, zoe] = students;
    const site = await serve();
    const cwd = scratch({
      ...hunter('good', 1),
      'good/.venv/lib/big': Buffer.alloc(2 ** 21),
      'reader.py': 'open("weights")',
      'heavy/bot.py': '',
      'heavy/data/weights': randomBytes(2 ** 21),
      'crash.py': 'from lib import (\n  helper)\nhelper.fail()',
      'lib/helper.py': 'def fail():\n    raise KeyError("\\x1b[31mroom")',
      'unbuilt/bot.json': '{"build": ["sh", "-c", "echo missing semicolon; exit 1"], "run": ["sh"]}',
      'bomb.zip': Buffer.from(zipOf({ 'bot.py': 'import data', 'data.py': ' '.repeat(2 ** 20) })),
    });
    const submit = (bot: string, { secret } = ada!) =>
      karst(['submit', bot, '--to', `${site.url}#/course/me/${secret}`], { cwd });
    expect((await call(site.url, '/standings')).json).toEqual({ round: 0, standings: [] });

    expect(await submit('good')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Version 1 is accepted'),
    });
    const crash = await submit('crash.py');
    expect(crash).toMatchObject({ code: 1, stdout: expect.stringContaining('Version 1 still counts') });
    expect(crash.stdout).toMatch(/File "[^"]*helper.py", line 2[\s\S]*KeyError/);
    expect(crash.stdout).not.toContain('\x1b');
    expect((await submit('unbuilt', grace)).stdout).toMatch(/missing semicolon[\s\S]*You have no bot in yet/);
    expect((await submit('reader.py', grace)).stdout).toContain(
      "It seems to miss a file. Hand in the bot's whole folder",
    );
    expect((await submit('heavy', grace)).stderr).toContain(
      'the limit for a hand-in is 1 MiB, and "data/" has 2 MiB',
    );
    expect((await submit('bomb.zip', grace)).stdout).toContain(
      'too large: the limit for a submission is 1 MiB',
    );
    await handIn(site.url, zoe!.secret, hunter('z', 2));

    const round = await karstJson(['course', 'round', folder]);
    const { json: standings } = await call(site.url, '/standings');
    expect(standings).toEqual(round);
    expect(standings.standings).toEqual(
      (await karstJson(['tournament', '--db', join(folder, 'rounds/1.db')])).standings,
    );
    expect(standings.standings.map(({ entrant }) => entrant).sort()).toEqual(
      [ada!.pseudonym, zoe!.pseudonym, 'random'].sort(),
    );
    const tests = await until(async () => {
      const { tests } = (await call(site.url, '/me/hand-ins/1', ada!.secret)).json;
      return tests !== 'coming' && tests;
    });
    expect(tests).toMatchObject([{ name: 'Legal', points: 3, possible: 3 }]);

    // The site goes down, and a wrong edit changes nothing.
    await site.stop();
    editSettings(folder, { finalGames: 'many' });
    const final = await karst(['course', 'round', folder, '--final', '--json']);
    expect(final.stderr).toMatch(/course.yaml, line \d+: .*The last good settings stay in force/);
    expect(JSON.parse(final.stdout)).toMatchObject({ round: 2, isFinal: true, games: 18 });
    expect(JSON.parse(final.stdout).seeds.filter((seed) => round.seeds.includes(seed))).toEqual([]);

    const refused = await karst(['course', 'marks', folder]);
    expect(refused).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/course.yaml, line \d+/),
    });
    editSettings(folder, { finalGames: 6 });
    const marks = await karst(['course', 'marks', folder, '--gradebook', 'out.csv'], { cwd: home });
    expect(readFileSync(join(home, 'out.csv'), 'utf8')).toBe(
      '\ufeffname,id,score\nAda Lovelace,101,10\nGrace Hopper,102,\nZoë Müller,103,10\n',
    );
    expect(marks.stdout).toContain('no hand-in was accepted');
    expect(marks.stderr).toContain('the latest was not accepted: "Ada Lovelace" (version 1, and not 2).');
    const graded = await karst(['grade', 'hunt', '--all', '101', '--rubric', join(folder, 'rubric.yaml')], {
      cwd: scratch(hunter('101/Ada Lovelace', 1)),
    });
    expect(marks.stdout.split('\n')[1]).toBe(graded.stdout.split('\n')[1]!.replace(/,,false$/, ',101,false'));
    for (const secret of [teacher, ...students.map((one) => one.secret)])
      expect(site.log() + final.stderr).not.toContain(secret);
  });

  it('exits 2 for a wrong link or call, and 1 where the course refuses', async () => {
    const { folder, students, teacher, serve } = await makeCourse({ settings: { deadline: '2020-01-01' } });
    const { url, stop } = await serve();
    const link = `${url}#/course/me/${students[0]!.secret}`;
    const cwd = scratch(hunter('bot', 1));
    const cases = [
      ['bot', `<${link}>.`, 1, 'The deadline was Wed 1 Jan 2020'],
      ['nothing', link, 2, 'no such file'],
      ['bot', link.slice(0, -1), 2, 'This link does not work'],
      ['bot', `${url}#/course/me`, 2, 'takes the whole link'],
      ['bot', `${url}#/course/teacher/${teacher}`, 2, "the teacher's"],
      ['bot', link.replace('#', 'other/#'), 2, 'there is no Karst course'],
    ] as const;
    for (const [bot, to, code, cause] of cases) {
      const result = await karst(['submit', bot, '--to', to], { cwd });
      expect(result).toMatchObject({ code, stderr: expect.stringContaining(cause) });
      expect(result.stderr).not.toContain(secretOf(link).slice(0, -1));
    }
    expect((await karst(['course', 'serve', folder, '--port', '0'])).stderr).toContain(
      'another karst course serve',
    );
    await stop();
    expect(await karst(['submit', 'bot', '--to', link], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Nothing was handed in'),
    });
  });

  it('plays rounds on its schedule and the final at the deadline, with a game and a starter of your own', async () => {
    const cwd = scratch({ 'roster.csv': ROSTER });
    await karst(['new-game', 'ships'], { cwd });
    await karst(['new', './ships', 'kit', '--lang', 'python'], { cwd });
    await karst(['course', 'init', 'c', '--game', './ships', '--roster', 'roster.csv', '--kit', 'kit'], {
      cwd,
    });
    const folder = join(cwd, 'c');
    editSettings(folder, {
      games: 2,
      finalGames: 2,
      checkSeeds: 1,
      timeZone: 'UTC',
      schedule: '* * * * * *',
    });
    const [ada] = linksIn((await karst(['course', 'links', folder])).stdout);
    const { url, stop } = await startSite(folder);
    try {
      const bot = `${readFileSync(join(cwd, 'kit/bot.py'), 'utf8')}\n# mine\n`;
      expect(await handIn(url, ada!.secret, { 'bot.py': bot })).toMatchObject({ state: 'accepted' });
      await until(async () => (await call(url, '/standings')).json.round >= 1);
      editSettings(folder, { deadline: new Date().toISOString().slice(0, 19) });
      const final = await until(
        async () => (await call(url, '/standings')).json.isFinal && call(url, '/standings'),
      );
      expect(final.json.standings.map(({ entrant }) => entrant)).toContain(ada!.pseudonym);
      expect((await call(url, '')).json).toMatchObject({ game: 'ships', nextRoundAt: null, playing: null });
    } finally {
      await stop();
    }
  });
});
