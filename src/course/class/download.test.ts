import { truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { damaged } from '../../../test/support/damage.ts';
import { classOf, saved, tarred, zipped } from '../../../test/support/hand-ins.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { InputError, MachineError } from '../../core/errors.ts';
import { fileOf, type TreeNode } from '../submissions/tree.ts';
import { commonFailure } from './common-failure.ts';
import { blackboard } from './layouts/blackboard.ts';
import { canvas } from './layouts/canvas.ts';
import { gradescope } from './layouts/gradescope.ts';
import { moodle } from './layouts/moodle.ts';

const A = { 'bot.py': 'a' };
const B = { 'bot.py': 'b' };
const factsOf = ({ entrants }) => entrants.map(({ name, ids, isLate }) => [name, ...ids, isLate]);

describe('a plain folder', () => {
  it('names each after itself, with the extension only where names clash', async () => {
    const bots = [
      'a.b.PY',
      'a.b.rb',
      'bot 1/x.py',
      'cy.zip',
      'cy.java',
      'cy/x.py',
      'random.ts',
      'bo.rar',
      'di.tar.gz',
    ];
    const names = [...bots, '.git/x', 'Thumbs.db', '._a.py', 'notes.txt', 'a.py~'];
    const files = Object.fromEntries(names.map((name) => [name, '']));
    const { entrants, lines } = await classOf(files, undefined, { takenNames: ['random'] });
    expect(entrants.map(({ name }) => name)).toEqual([
      'a.b',
      'a.b.rb',
      'bo',
      'bot 1',
      'cy/',
      'cy.java',
      'cy.zip',
      'di',
      'random.ts',
    ]);
    expect(lines).toContain('Passed over, as no source file, folder or zip: "a.py~" and "notes.txt".');
  });

  it.each([
    [['ada_2026_10_01.py', 'bob_2026_10_02.py']],
    [['team_1_2_bot.py', 'ada.py', 'bob.py']],
    [['hw_ada_final_2026-10-01-12-00-00_bot.py', 'bob.py']],
  ])('is not taken for a download because of the names %j', async (names) => {
    const { entrants } = await classOf(Object.fromEntries(names.map((name) => [name, ''])));
    expect(entrants.map(({ name }) => `${name}.py`)).toEqual(names.toSorted());
  });

  it('has no entrant in what a killed run left beside its database', async () => {
    const left = ['', '-wal', '-shm', '-journal', '.lock', '.playing', '.playing.new'];
    const folder = scratch(
      Object.fromEntries(['ada.py', ...left.map((end) => `t.db${end}`)].map((name) => [name, ''])),
    );
    const { entrants, lines } = await classOf(folder, undefined, { ownFiles: [`${folder}/t.db`] });
    expect([entrants.map(({ name }) => name), lines]).toEqual([['ada'], []]);
  });

  it("stays one where each student's folder has Canvas's names", async () => {
    const { entrants } = await classOf({ 'A/a_1001_5001_bot.py': '', 'B/b_1002_5002_bot.py': '' });
    expect(entrants.map(({ name }) => name)).toEqual(['A', 'B']);
  });
});

describe('Canvas', () => {
  it('has its names undone, and the last upload of a file counts', async () => {
    const found = await classOf({
      'o_neilzoë_LATE_1001_5003_bot-2.py': 'import paths; open("map-1.txt")',
      'o_neilzoë_1001_999_bot.py': 'old',
      'o_neilzoë_LATE_1001_5004_paths (1)-1.py': '',
      'o_neilzoë_LATE_1001_5005_map-1.txt': '',
      'li_1002_5006_bot-0b9e7e5c-1f2a-4c3d-8e4f-5a6b7c8d9e0f.py': 'a',
      'li_1003_5007_my_1_2_bot.py': '',
      'wu_late_1004_link.html': '',
      'LATE_anon_Ab3dE_5008_bot.py': 'b',
      'by mail.py': '',
    });
    expect(found.bots).toEqual({
      anon_Ab3dE: B,
      'li (1002)': A,
      'li (1003)': { 'my_1_2_bot.py': '' },
      o_neilzoë: { 'bot.py': expect.stringContaining('import'), 'paths.py': '', 'map-1.txt': '' },
      wu: expect.stringContaining('only "link.html"'),
      'by mail': { 'by mail.py': '' },
    });
    expect(found.lines).toEqual([
      'Read a download from Canvas: 6 submissions by 6 students.',
      'Late: "anon_Ab3dE", "o_neilzoë" and "wu".',
      'Handed in nothing that Karst can run: "wu".',
      'Not used, as earlier attempts: "bot.py" of "o_neilzoë".',
    ]);
  });
});

describe('Moodle', () => {
  it('is read with folders and without, for students and groups', async () => {
    const found = await classOf({
      'Student A_2001_assignsubmission_file_/bot.py': 'a',
      'Student A_2001_assignsubmission_onlinetext_/onlinetext.html': '',
      'Student B_2002_assignsubmission_file___main__.py': '',
      'Student B_2002_assignsubmission_file_lib.py': '',
      'Default group_assignsubmission_file/bot.py': 'b',
    });
    expect(found.bots).toEqual({
      'Default group': B,
      'Student A': A,
      'Student B': { '__main__.py': '', 'lib.py': '' },
    });
  });
});

describe('Gradescope', () => {
  const METADATA = `---
submission_1:
  :submitters: &1
  - :name: !binary |-
      Wm/Dqw==
    :sid: '0123'
  - :name: Student B
    :sid:
    :email: b@example.org
  :results:
    output: "submission_9:
      \\e[31m"
  :history:
  - :submitters: *1
submission_2:
  :submitters:
  - :name: Student C
    :sid: 0777
`;

  it('names each folder after its students', async () => {
    const found = await classOf({
      'export/submission_metadata.yml': METADATA,
      'export/submission_1/bot.py': 'a',
      'export/submission_3/bot.py': 'b',
    });
    expect(found.bots).toEqual({ 'Zoë & Student B': A, 'Student C': 'it holds no files', submission_3: B });
    expect(factsOf(found).slice(0, 2)).toEqual([
      ['Zoë & Student B', '0123', 'b@example.org', false],
      ['Student C', '0777', false],
    ]);
    expect(found.lines[0]).toContain('It does not say who is late.');
  });

  it('stops at damaged metadata', async () => {
    const files = { 'submission_metadata.yml': `${METADATA}x: [`, 'submission_1/bot.py': '' };
    await expect(classOf(files)).rejects.toThrow(/submission_metadata.yml, line 19: not valid YAML/);
  });
});

describe('Blackboard', () => {
  const attempt = (user: string, day: number, word = 'attempt') =>
    `HW_3_${user}_${word}_2026-10-0${day}-12-00-00`;

  it('gives the last attempt that has a bot, under the names in its receipt', async () => {
    const renaming = (own: string, given: string) =>
      `\r\n\tOriginal filename: ${own}\r\n\tFilename: ${given}\r\n`;
    const claim = renaming('stolen.py', `${attempt('c3', 1)}_bot.py`);
    const found = await classOf({
      [`${attempt('a_1', 1)}_bot.py`]: 'old',
      [`${attempt('a_1', 1)}_old.py`]: '',
      [`${attempt('a_1', 2)}_bot.py`]: 'a',
      [`${attempt('a_1', 3)}_report.pdf`]: '',
      [`${attempt('a_1', 3)}.txt`]: 'Name: Student A (a_1)\r\n',
      [`${attempt('b2', 1)}.txt`]: `Name: Student B (b2)\r\nComments:${claim}Files:${renaming('böt.py', 'f00d.py')}`,
      'f00d.py': 'b',
      [`${attempt('c3', 1)}_bot.py`]: 'b',
    });
    expect(found.bots).toEqual({ 'Student A': A, 'Student B': { 'böt.py': 'b' }, c3: B });
    expect(found.entrants.flatMap(({ ids }) => ids)).toEqual(['a_1', 'b2', 'c3']);
  });

  it('adds a forgotten helper to the last whole bot, and takes no older bot for a closed archive', async () => {
    const { bots } = await classOf({
      [`${attempt('a', 1)}_bot.py`]: 'import paths; say("ready")',
      [`${attempt('a', 2)}_paths.py`]: 'old',
      [`${attempt('a', 3)}_paths.py`]: 'new',
      [`${attempt('b', 1)}_bot.py`]: 'say("ready")',
      [`${attempt('b', 2)}_final.rar`]: '',
    });
    expect(bots).toEqual({
      a: { 'bot.py': 'import paths; say("ready")', 'paths.py': 'new' },
      b: expect.stringContaining('cannot open "final.rar"'),
    });
  });

  it('lends a mended bot what it imports from an earlier attempt, but no earlier bot', async () => {
    const { bots, lines } = await classOf({
      [`${attempt('a', 1)}_bot.py`]: 'say("ready")',
      [`${attempt('a', 1)}_paths.py`]: '',
      [`${attempt('a', 2)}_mine.py`]: 'import paths\nbot = say("ready")',
    });
    expect(Object.keys(bots.a).sort()).toEqual(['mine.py', 'paths.py']);
    expect(lines).toContain('a: it gets "paths.py" from an earlier attempt');
  });

  it('is read in another language', async () => {
    const name = attempt('a1', 1, 'poging');
    expect(
      (await classOf({ [`${name}.txt`]: 'Naam: Student A (a1)', [`${name}_bot.py`]: 'a' })).bots,
    ).toEqual({ 'Student A': A });
  });

  it('refuses two assignments at once', async () => {
    const receipt = (title: string) => [`${title}_a1_attempt_2026-10-01-12-00-00.txt`, 'Name: A (a1)'];
    await expect(classOf(Object.fromEntries(['One', 'Two'].map(receipt)))).rejects.toThrow(
      'two assignments, "One" and "Two"',
    );
  });
});

describe('a damaged download', () => {
  const ATTEMPT = 'HW_3_a_1_attempt_2026-10-01-12-00-00';
  const RECEIPT = `Name: Student A (a_1)\r\nFiles:\r\n\tOriginal filename: b.py\r\n\tFilename: ${ATTEMPT}_bot.py\r\n`;
  const METADATA = `submission_1:
  :submitters: &1
  - :name: !binary Wm/Dqw==
    :sid: '0123'
  :history:
  - :submitters: *1
submission_2:
  :submitters: *1
`;
  const named = (...names: string[]) =>
    fc.tuple(...names.map(damaged)).map((all) => all.map((name) => [name, '']));
  const holding = (name: string, text: string, ...others: string[]) =>
    damaged(text).map((content) => [[name, content], ...others.map((other) => [other, ''])]);
  const filesIn = (node: TreeNode) => (node.kind === 'folder' ? node.list().flatMap(filesIn) : [node]);

  it.each([
    [
      "Canvas's names",
      canvas,
      named('li_LATE_1002_5006_bot-1.py', 'li_1002_5005_bot.py', 'wu_1004_5007_a.py'),
    ],
    [
      "Moodle's names",
      moodle,
      named('A B_2001_assignsubmission_file_a.py', 'C_2_assignsubmission_onlinetext_x'),
    ],
    ["Blackboard's names", blackboard, named(`${ATTEMPT}_bot.py`, 'HW_3_b_attempt_2026-10-02-12-00-00_b.py')],
    ["Blackboard's receipt", blackboard, holding(`${ATTEMPT}.txt`, RECEIPT, `${ATTEMPT}_bot.py`)],
    [
      "Gradescope's list",
      gradescope,
      holding('submission_metadata.yml', METADATA, 'submission_1', 'submission_2'),
    ],
  ])('loses no file and doubles none, by %s', async (_, layout, downloads) => {
    const property = fc.asyncProperty(downloads, async (files) => {
      const items = files.map(([name, text]) => fileOf(name, Buffer.from(text)));
      const found = await layout(items).catch((error) => void expect(error).toBeInstanceOf(InputError));
      if (!found) return;
      const counts = found.handIns.map(({ files, unused }) => filesIn(files).length + unused.length);
      const work = items.filter(({ name }) => !/^submission_metadata.yml$|-00\.txt$/.test(name));
      expect(counts.reduce((sum, count) => sum + count, found.rest.length)).toBe(work.length);
    });
    await fc.assert(property, { numRuns: 50 });
  });

  it("is read although a student's comment is a million spaces", async () => {
    const files = { [`${ATTEMPT}.txt`]: `${RECEIPT}${' '.repeat(1e6)}`, [`${ATTEMPT}_bot.py`]: 'a' };
    expect((await classOf(files)).bots).toEqual({ 'Student A': { 'b.py': 'a' } });
  });
});

it('a download that must go into memory is refused above 2 GiB', async () => {
  const path = saved('c.tar', '');
  truncateSync(path, 2 ** 31 + 1);
  await expect(classOf(path)).rejects.toThrow('c.tar: too large: the limit for a packed class is 2048 MiB');
});

it('a download may lie three folders deep', async () => {
  const namesAt = async (depth: number) =>
    Object.keys((await classOf({ [`${'x/'.repeat(depth)}a_1001_5001_bot.py`]: 'a' })).bots);
  expect([await namesAt(3), await namesAt(4)]).toEqual([['a'], ['x']]);
});

describe.skipIf(['zip', 'tar'].some(lacksProgram))('a packed class', () => {
  const [first, second] = [{ 'a_1001_5001_bot.py': 'a' }, { 'b_1002_5002_bot.py': 'b' }];

  it.each([
    [
      'a zip of a plain folder',
      () => saved('c.zip', zipped({ 'class/a/bot.py': 'a', 'class/b/bot.py': 'b' })),
    ],
    ['a tar of a download', () => saved('c.tar.gz', tarred({ ...first, ...second }, '-z'))],
    [
      'a folder with the download in it',
      () => ({ 'all.zip': zipped({ ...first, ...second }), 'marks.csv': '' }),
    ],
    ['a zip of the download', () => saved('c.zip', zipped({ 'all.zip': zipped({ ...first, ...second }) }))],
  ])('may be %s', async (_, make) => {
    expect((await classOf(make())).bots).toEqual({ a: A, b: B });
  });

  it("is at fault for its own damage, and a student for that of the student's zip", async () => {
    const whole = zipped({ 'a_1001_5001_bot.py': 'print', 'b_1002_5002_bot.zip': 'no zip' });
    expect((await classOf(saved('c.zip', whole))).bots.b).toContain('not a readable zip');
    const damaged = Buffer.from(whole.toString('latin1').replace('print', 'prinT'), 'latin1');
    await expect(classOf(saved('c.zip', damaged))).rejects.toThrow(MachineError);
    await expect(classOf(saved('c.zip', whole.subarray(0, 99)))).rejects.toThrow(
      /c\.zip: not a readable zip/,
    );
  });
});

it('a failure is common when more than half have it, whatever its files and lines', () => {
  const causes = ['a.py, line 3: no module numpy', 'bot.py, line 14: no module numpy', undefined];
  expect(commonFailure(causes)).toMatch(/2 of 3 submissions failed in the same way.*no module numpy$/);
  expect(commonFailure([...causes, 'another'])).toBeUndefined();
  expect(commonFailure(['alone'])).toBeUndefined();
});
