import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, MachineError } from '../../src/core/errors.ts';
import { Course, checkDatabase } from '../../src/course/ladder/course.ts';
import { MarkingFile } from '../../src/course/marking/marking-file.ts';
import { checkSoundness } from '../../src/course/tournament/soundness.ts';
import { TournamentFile } from '../../src/course/tournament/tournament-file.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { karst, ROOT, scratch } from '../support/cli.ts';

/** As a copy that was cut short leaves a file, or a disk that has lost some blocks. */
const damagedCopies = (whole: Buffer) => {
  const place = fc.noBias(fc.nat(whole.length - 1));
  return fc.oneof(
    place.map((end) => whole.subarray(0, end)),
    place.map((at) => Buffer.from(whole).fill(0, at - (at % 512), at - (at % 512) + 512)),
    place.map((at) => Buffer.from(whole).fill(0xff, at, Math.min(whole.length, at + 8))),
  );
};

/** Each damaged copy of a kept file gives what the whole one does, or is refused by its name. */
async function expectSameOrRefused(
  name: string,
  refusals: (typeof InputError | typeof MachineError)[],
  read: (folder: string, file: string) => unknown,
) {
  const file = basename(name);
  const readCopy = async (bytes: Buffer) => read(scratch({ [file]: bytes }), file);
  const whole = readFileSync(join(ROOT, 'test/kept/files', name));
  const sound = await readCopy(whole);
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(damagedCopies(whole), async (bytes) => {
      let found: unknown;
      try {
        found = await readCopy(bytes);
      } catch (error) {
        expect(
          refusals.some((Refusal) => error instanceof Refusal),
          error.stack,
        ).toBe(true);
        expect(basename(error.message.match(/^([^\n]*?\.db): /)?.[1] ?? ''), error.message).toBe(file);
        refused++;
        return;
      }
      expect(found).toEqual(sound);
    }),
    { numRuns: 150, endOnFailure: true },
  );
  expect(refused).toBeGreaterThan(20);
}

test.each([
  ['marking-v1/marks.db', MarkingFile],
  ['tournament-v2.db', TournamentFile],
])('a damaged copy of %s gives the same marks and ranks, or is refused by its name', (name, File) =>
  expectSameOrRefused(name, [InputError], (folder, base) => {
    checkSoundness(join(folder, base));
    const file = File.open(join(folder, base), BUILT_IN_GAMES);
    try {
      const { marks, standings } = file.summary();
      return { marks, standings };
    } finally {
      file.close();
    }
  }),
);

test('a damaged course.db gives the same students, bots that count and marks, or is refused', () =>
  // Damage to a hand-in's bytes is the machine's fault, lest it count against the student.
  expectSameOrRefused('course-v1/course.db', [InputError, MachineError], async (folder) => {
    checkDatabase(folder);
    const course = await Course.open(folder);
    const { store } = course;
    try {
      const counting = store.handIns.counting(course.cutoff());
      return {
        students: store.students.active(),
        bots: await Promise.all(
          counting.map(async ({ student, bot }) => [student, await store.files.read(bot)]),
        ),
        marks: store.reports.bodyOf('marks'),
      };
    } finally {
      store.close();
    }
  }));

test.each(['links', 'serve', 'round', 'marks'])(
  'course %s refuses a course.db with a lost block',
  async (name) => {
    const bytes = readFileSync(join(ROOT, 'test/kept/files/course-v1/course.db'));
    // Everywhere, as some of these are remains of earlier rows.
    for (const { index } of bytes.toString('latin1').matchAll(/"points"/g)) bytes.fill(0, index, index + 8);
    const folder = scratch({ 'course.db': bytes });
    expect(await karst(['course', name, folder])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(
        'course.db: the file is damaged; keep this folder, and go on from a backup',
      ),
    });
    expect(readFileSync(join(folder, 'course.db')).equals(bytes)).toBe(true);
  },
);

test('the commands that take --db refuse a file with a lost block, and leave it as it is', async () => {
  const bytes = readFileSync(join(ROOT, 'test/kept/files/marking-v1/marks.db'));
  const at = bytes.indexOf('"points"');
  const cwd = scratch({ 'marks.db': bytes.fill(0, at, at + 16) });
  const rubric = join(ROOT, 'examples/rubrics/hunt.yaml');
  for (const command of [['tournament'], ['grade', 'hunt', 'careful', '--rubric', rubric]]) {
    expect(await karst([...command, '--db', 'marks.db'], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('marks.db: the file is damaged'),
    });
  }
  expect(readFileSync(join(cwd, 'marks.db')).equals(bytes)).toBe(true);
});
