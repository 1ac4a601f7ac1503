import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listZip } from '../../src/course/submissions/zip.ts';
import { submissionFolder } from '../../src/programs/submission-store.ts';
import { karst, karstJson, scratch } from '../support/cli.ts';
import { snapshotOf } from '../support/hand-ins.ts';
import { lacks, lacksProgram } from '../support/needs.ts';

const BOT = `export default () => ({ view }) => ({ type: 'shoot', room: view.exits[0] });`;

/** Each character of a name stands for one byte. */
function folderOfBytes(files: Record<string, string | Buffer>): string {
  const folder = scratch();
  const bytesOf = (name: string) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(bytesOf(dirname(name)), { recursive: true });
    writeFileSync(bytesOf(name), content);
  }
  return folder;
}

const zipOf = (folder: string) => {
  const path = join(scratch(), 'bot.zip');
  execFileSync('zip', ['-qrDX', path, '.'], { cwd: folder, env: { ...process.env, LC_ALL: 'C' } });
  return path;
};

const isLinux = process.platform === 'linux';

describe.skipIf(lacks('Linux', isLinux, false) || ['bwrap', 'zip'].some(lacksProgram))(
  'names that are not UTF-8',
  () => {
    it('lose no submission, and no two become one', async () => {
      const folder = folderOfBytes({
        'Jos\xe9.mjs': BOT,
        'Jos\xe8.mjs': BOT,
        'Jos%E9.mjs': BOT,
        'Ren\xe9e/b\xf6t.mjs': BOT,
        'Zo\xeb.zip': readFileSync(zipOf(folderOfBytes({ 'b\xf6t.mjs': BOT }))),
        'ada/bot.mjs': BOT,
        'ada/donn\xe9es/\xe9t\xe9.txt': '',
      });
      const db = join(scratch(), 't.db');
      const { standings, failed } = await karstJson(['tournament', 'hunt', folder, '-n', '1', '--db', db]);
      expect(failed).toEqual([]);
      expect(standings.map(({ entrant, forfeits }) => [entrant, forfeits]).sort()).toEqual(
        ['Jos%E8', 'Jos%E9', 'Jos%E9~2', 'Ren%E9e', 'Zo%EB', 'ada'].map((name) => [name, 0]),
      );
    });

    it('keep their files apart in a copy, with a warning', async () => {
      const long = '\xe9'.repeat(120);
      const names = ['\xe9.txt', '\xe8.txt', '%E9.txt', '\x95\\.txt', `${long}a${long}`, `${long}b${long}`];
      const files = Object.fromEntries(names.map((name, index) => [name, String(index)]));
      const { hash, warnings } = await snapshotOf(folderOfBytes({ ...files, 'bot.py': '' }));
      const copy = await submissionFolder(hash);
      const contents = readdirSync(copy).map((name) => readFileSync(join(copy, name), 'utf8'));
      expect(contents.sort().join('')).toBe('012345');
      expect(readFileSync(join(copy, '%E9.txt'), 'utf8')).toBe('2');
      expect(warnings).toEqual([expect.stringMatching(/its name is not UTF-8.* 4 more files$/)]);
    });

    it('stay apart in a zip, also one that flags them as UTF-8', async () => {
      const path = zipOf(folderOfBytes({ '\x82.txt': 'a', '\x8a.txt': 'b', '\xc3\xa9.txt': 'c' }));
      const flagged = readFileSync(path);
      for (const { index } of flagged.toString('latin1').matchAll(/PK\cA\cB/g)) flagged[index + 9] |= 8;
      for (const bytes of [readFileSync(path), flagged]) {
        const listed = await listZip(bytes, () => {});
        const files = await Promise.all(listed.map(async ({ name, read }) => `${await read()} ${name}`));
        expect(files.sort()).toEqual(['a é~2.txt', 'b è.txt', 'c é.txt']);
      }
    });

    it.each([
      ['beside it', { 'bot.mjs': BOT, '\xe9.txt': '' }, ['--sandbox']],
      ['as its own', { 'b\xf6t.mjs': BOT, 'lib.mjs': '' }, ['--sandbox']],
      ['as its own, with no sandbox', { 'b\xf6t.mjs': BOT }, []],
      ['around it', { '\xe9/bot.json': '{"run": ["a.mjs"]}', '\xe9/a.mjs': BOT }, []],
    ])('let a bot run that has one %s', async (_, files, flags) => {
      const { games } = await karstJson(['run', 'hunt', '--bot', folderOfBytes(files), '-s', '1', ...flags]);
      expect(games[0].seats[0].status).toBe('ok');
    });
  },
);

it('an ordinary submission keeps the hash that the first release gave it', async () => {
  const path = scratch({ 'bot.py': 'print()', 'lib/né 100%.py': 'x' });
  expect((await snapshotOf(path)).hash).toBe(
    '96dfddda722a77673ac16b53348a0159ce4911b4a39f2d17af0db4ec308c208a',
  );
});

describe.skipIf(lacks('Linux', isLinux, false))('control characters in a name', () => {
  const SLY = 'a\u001b[2J\u009b\u007f\r\u202eb';
  const PLAIN = 'Zoë, "Z"';
  const RUBRIC =
    'secret: a phrase for the tests\ntests: [{ name: A, seeds: 1..1, thresholds: [{ atLeast: 1, points: 1 }] }]';

  it('reach no terminal, while JSON still gives the name and CSV leaves others as they are', async () => {
    const cwd = scratch({
      [`class/${SLY}.mjs`]: `throw new Error(${JSON.stringify(SLY)});`,
      [`class/${PLAIN}.mjs`]: BOT,
      'rubric.yaml': RUBRIC,
    });
    const print = async (...args: string[]) => {
      const { code, stdout, stderr } = await karst(args, { cwd });
      expect(code, stderr).toBe(0);
      expect((stdout + stderr).replaceAll('\n', ''), args.join(' ')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(stdout).toContain('a\\u001b[2J\\u009b\\u007f');
      return stdout;
    };
    const stored = ['tournament', '--db', 't.db'];
    const bot = `class/${SLY}.mjs`;
    expect(await print(...stored, 'hunt', 'class', '-n', '1', '--no-sandbox', '--csv')).toContain(
      ',"Zoë, ""Z""",',
    );
    const { standings } = JSON.parse(await print(...stored, '--json'));
    expect(standings.map(({ entrant }) => entrant).sort()).toEqual([PLAIN, SLY]);
    const { games } = JSON.parse(await print(...stored, '--games', '--json'));
    await print(...stored, '--export', String(games.find(({ seats }) => seats[0].bot === SLY).id));
    await print(...stored, '--games', '--csv');
    await print('run', 'hunt', '--bot', bot, '-s', '1', '--csv');
    await print('run', 'hunt', '--bot', bot, '-s', '1', '--json');
    await print('grade', 'hunt', '--all', 'class', '--rubric', 'rubric.yaml', '--no-sandbox');
  });
});

it('gives feedback on submissions whose names are as long as can be', async () => {
  const [long, wide] = ['n'.repeat(250), `${'ж'.repeat(125)}a`];
  const cwd = scratch({
    ...Object.fromEntries([long, `${long}a`, wide, 'zed'].map((name) => [`class/${name}.mjs`, BOT])),
    'rubric.yaml': 'tests: [{ name: A, seeds: 1..1, thresholds: [{ atLeast: 0, points: 1 }] }]',
  });
  const flags = ['--rubric', 'rubric.yaml', '--feedback', 'back', '--no-sandbox'];
  expect(await karst(['grade', 'hunt', '--all', 'class', ...flags], { cwd })).toMatchObject({ code: 0 });
  const files = readdirSync(join(cwd, 'back')).sort();
  const results = files.filter((name) => name.endsWith('.json'));
  expect(results).toEqual([
    expect.stringMatching(/^n{50}-[0-9a-f]{16}\.json$/),
    `${long}.json`,
    'zed.json',
    expect.stringMatching(/^ж{50}-[0-9a-f]{16}\.json$/),
  ]);
  expect(files).toEqual(results.flatMap((name) => [name.replace(/json$/, 'html'), name]));
});
