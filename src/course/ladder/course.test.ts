import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { term } from '../../../test/support/term.ts';
import { backUp } from './backup.ts';
import { Course, checkDatabase } from './course.ts';

it("a backup has the teacher's files, and none that a running round keeps beside its own", async () => {
  const { course, folder } = await term();
  const copy = join(scratch(), 'copy');
  for (const name of ['marks.db.playing.new', 'marks.db.lock', 'marks.db.notes', 'site.lock'])
    writeFileSync(join(folder, name), '');
  backUp(course, copy);
  expect(readdirSync(copy).sort()).toEqual(['course.db', 'course.yaml', 'marks.db.notes']);
});

it('a course.db that is no database is named as that', () =>
  expect(Course.open(scratch({ 'course.db': 'name,id\n'.repeat(99) }))).rejects.toThrow(
    "course.db: not a Karst course's database",
  ));

it('no text that people type makes course.db count as damaged', async () => {
  const { folder, store } = await term();
  store.remember('a NUL \0 and half a letter \ud800');
  checkDatabase(folder);
  expect(store.history()[0]!.text).toBe('a NUL \uFFFD and half a letter \uFFFD');
});

it('a wrong edit leaves the last good settings in force, and a half-saved file is not taken', async () => {
  const { course, folder, edits, said, edit } = await term({ handInsADay: 7 });
  edit({ handInsADay: 9, deadline: 'soon' });
  expect(said.at(-1)).toMatch(
    /course.yaml, line \d+: "soon" is not a time.*The last good settings stay in force/,
  );
  expect(course.settings.handInsADay).toBe(7);
  const path = join(folder, 'course.yaml');
  const whole = readFileSync(path, 'utf8').replace('soon', '2027-03-11');
  for (const text of ['game: hunt\ntimeZone: UTC\n', whole]) {
    writeFileSync(path, text);
    edits.look();
    expect(course.settings.handInsADay).toBe(7);
  }
  edits.look();
  expect([course.settings.handInsADay, edits.fault]).toEqual([9, undefined]);
});
