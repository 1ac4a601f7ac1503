import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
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

test.each([
  ['marking-v1/marks.db', MarkingFile],
  ['tournament-v2.db', TournamentFile],
])('a damaged copy of %s gives the same marks and ranks, or is refused by its name', (name, File) => {
  const folder = scratch();
  let copies = 0;
  const read = (bytes: Buffer) => {
    const path = join(folder, `${copies++}.db`);
    writeFileSync(path, bytes);
    checkSoundness(path);
    const file = File.open(path, BUILT_IN_GAMES);
    try {
      const { marks, standings } = file.summary();
      return { marks, standings };
    } finally {
      file.close();
    }
  };
  const whole = readFileSync(join(ROOT, 'test/kept/files', name));
  const sound = read(whole);
  let refused = 0;
  fc.assert(
    fc.property(damagedCopies(whole), (bytes) => {
      let found: unknown;
      try {
        found = read(bytes);
      } catch (error) {
        expect(error, `${error.stack}`).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^[^\n]*\d+\.db: /);
        refused++;
        return;
      }
      expect(found).toEqual(sound);
    }),
    { numRuns: 150, endOnFailure: true },
  );
  expect(refused).toBeGreaterThan(20);
});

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
