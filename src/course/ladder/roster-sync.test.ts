import { describe, expect, it } from 'vitest';
import { term } from '../../../test/support/term.ts';
import { basisOf } from './bots.ts';
import { enrol, printLinks } from './enrolment.ts';
import { fillGradebook } from './gradebook.ts';
import { takeRoster } from './roster-sync.ts';

describe('the roster', () => {
  it('may come again, and nobody loses a link', async () => {
    const { course } = await term();
    const before = printLinks(course, '/').split('\n');
    const lines = await takeRoster(course, 'new.csv', Buffer.from('ID;Name\n7;Ada L.\n9;=Cy\n'));
    expect(lines.slice(1)).toEqual([
      'The name "Ada" is now "Ada L.".',
      'Added: "=Cy".',
      'Not in this file, and still on the course: "Bo".',
    ]);
    const after = printLinks(course, '/').split('\n');
    expect(after.slice(0, 3)).toEqual([before[0], before[1]!.replace('Ada,', 'Ada L.,'), before[2]]);
    expect(after[3]).toMatch(/^'=Cy,9,/);
  });

  it('from Canvas brings no Test Student', async () => {
    const { course, store } = await term();
    await takeRoster(course, 'new.csv', Buffer.from('Student,ID,Section\nCy,9,X\n"Student, Test",10,X\n'));
    expect(store.students.all().map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy']);
  });

  it('keeps a student whose id is filled in later, or changed by the teacher', async () => {
    const { course, store, student } = await term();
    const take = (rows: string) => takeRoster(course, 'new.csv', Buffer.from(`name,id,email\n${rows}`));
    await take('Cy Do,,cy@school.test\n');
    expect(await take('Cy Do,9,cy@school.test\n')).toContain('The id "cy@school.test" is now "9".');
    enrol(course, 'Ada', 'a1', student(1));
    await take('Ada,A1,\n');
    expect(store.students.all().map(({ key }) => key)).toEqual(['id a1', 'id 8', 'id 9']);
  });

  it('is refused where a mark could go to the wrong row', async () => {
    const { course, store } = await term();
    const take = (text: string) => takeRoster(course, 'new.csv', Buffer.from(text));
    await expect(take('name,id\nAda,ada@school\n')).rejects.toThrow('on the course under another id');
    await expect(take('name,id\nCy,09\nDi,9\n')).rejects.toThrow('line 3: "Di" cannot be told');
    expect(() => enrol(course, 'Eve', '7')).toThrow('Ada has this id');
    expect(store.students.all()).toHaveLength(2);
  });

  it('becomes the gradebook, only while the marks are current', async () => {
    const { course, store, handIn } = await term();
    enrol(course, 'Cy', '9');
    await handIn(1);
    const rows = [7.5, null, 3].map((points, index) => ({
      student: index + 1,
      name: `s${index}`,
      points,
      version: 1,
      error: null,
      tests: [],
    }));
    store.reports.ask('marks');
    store.reports.answer('marks', 1, basisOf(course, 'marks'), { possible: 10, rows, notes: [], csv: '' });
    const { csv, notes } = await fillGradebook(course);
    expect(csv).toBe('name,id,score\nAda,007,7.5\nBo,8,\n');
    expect(notes.slice(1)).toEqual([
      expect.stringMatching(/for you to decide, for: "Bo"/),
      expect.stringMatching(/no row.*"s2"/),
    ]);
    const { id } = await handIn(2, 'waiting');
    await expect(fillGradebook(course)).rejects.toThrow('Mark again');
    store.handIns.setState(id, 'accepted');
    await expect(fillGradebook(course)).rejects.toThrow('Mark again');
  });
});
