import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damaged, expectToSurviveDamage } from '../../../test/support/damage.ts';
import { classOf } from '../../../test/support/hand-ins.ts';
import { InputError } from '../../core/errors.ts';
import { openGradebook } from './gradebook.ts';
import { findColumn, numberIn } from './gradebook-column.ts';
import { parseRoster, ROSTER_BYTES } from './roster.ts';
import { parseRows, withCells } from './roster-table.ts';

const bots = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '']));
const CANVAS = bots('studenta_1001_5001_bot.py', 'studentb_1002_5002_bot.py');
const MOODLE = bots(
  'Student A_2001_assignsubmission_file/bot.py',
  'Student É_2002_assignsubmission_file/bot.py',
);
const rowsOf = ({ entrants }) =>
  entrants.map(({ name, ids, isMissing }) => `${name} ${ids}${isMissing ? ' missing' : ''}`);

/** The first entrant has 7.5 of 10 points, the second 10, and the rest 0. */
async function filledIn(download, roster: string | Buffer, column?: string) {
  const { group, reporter, lines } = await classOf(download, roster);
  const points = new Map(group.entrants.map(({ name }, index) => [name, [7.5, 10][index] ?? 0]));
  return { text: openGradebook(group, { path: 'out.csv', column }, 10, reporter)(points), lines };
}

describe('a roster', () => {
  const CLEAN = 'name,id\nZoë A,1001\n"B, Bo",1002\nCy,1003\n';

  it.each([
    ['clean', CLEAN],
    ['with a mark, CRLF and blank lines', `\ufeff\r\n${CLEAN.replaceAll('\n', ' \r\n\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['with semicolons and a title', 'Class, term 1;\nStudent ID;Full Name\n1001;Zoë A\n1002;B, Bo\n1003;Cy'],
    ['with tabs and halves', 'LAST_NAME\tfirst name\tSID\nA\tZoë\t1001\nBo\tB,\t1002\n\tCy\t1003\n\t\t\n'],
  ])('is read %s', async (_, roster) => {
    expect(rowsOf(await classOf(CANVAS, roster))).toEqual(['Zoë A 1001', 'B, Bo 1002', 'Cy 1003 missing']);
  });

  it('loads in a Windows code page, and says that a name is damaged', async () => {
    const { lines } = await classOf(CANVAS, Buffer.from(CLEAN, 'latin1'));
    expect(lines.at(-1)).toMatch(/roster\.csv: .*save it as UTF-8/);
  });

  it.each([
    ['a,b\n1,2\n', 'found no header with a name and an id'],
    ['name,id\n', 'it lists no students'],
    ['name,id\nA,1\nB,1\n', 'line 3: the id "1" is also in line 2'],
    ['name,id\nA,1\nB, Bo,2\n', 'line 3: this row has more cells than the header'],
    ['name,id\nA,1\n"B,2\nC,3\n', 'line 3: a quotation mark is not closed'],
  ])('%j is refused', (roster, cause) => expect(classOf(CANVAS, roster)).rejects.toThrow(cause));

  const parse = (text: string) => parseRoster('r.csv', Buffer.from(text));
  const SAMPLES = [
    CLEAN,
    'Student,ID,Section,Hunt (2)\r\n  Points Possible,,,20.00\r\n"Ä, A",1001,"X\r\nY",4\r\n"B, B" ,1002,X,\r\n',
    'Identifier;Full name;Grade;Maximum Grade\nParticipant 1;Zoë;;"15,00"\nParticipant 2;Bo;"7,5";"15,00"\n',
    'Last Name\tFirst Name\tUsername\tHW [Total Pts: 50 Score] |2\nB\tB\tb2\t\nA\tÅ\ta1\t"3"',
  ];

  it.each(SAMPLES)('survives damage, case %#', (sample) =>
    expectToSurviveDamage(sample, (text) => findColumn(parse(text), undefined), 100),
  );

  it('takes a mark in just the right cells, however it is damaged', () => {
    const property = fc.property(fc.oneof(...SAMPLES.map(damaged)), (input) => {
      let roster: ReturnType<typeof parse>;
      let index: number;
      try {
        roster = parse(input);
        index = findColumn(roster, undefined).index;
      } catch (error) {
        fc.pre(!(error instanceof InputError));
        throw error;
      }
      const { text, delimiter, students } = roster;
      const marks = new Map(students.map(({ rows }, place) => [rows[0]!, `${place},5`]));
      const padded = (cells) => Array.from({ length: 20 }, (_, column) => cells[column] ?? '');
      const expected = parseRows('r.csv', text, delimiter).map(({ cells, ends }) => {
        const mark = [...marks].find(([row]) => row.ends[0] === ends[0])?.[1];
        return padded(cells).with(index, mark ?? cells[index] ?? '');
      });
      const written = parseRows('r.csv', withCells(text, delimiter, index, marks), delimiter);
      expect(written.map(({ cells }) => padded(cells))).toEqual(expected);
    });
    fc.assert(property, { numRuns: 80 });
  });

  it('may have 19 rows above its header, and 32 MiB', () => {
    expect(parse('Title,\n'.repeat(19) + CLEAN).students).toHaveLength(3);
    expect(() => parse('Title,\n'.repeat(20) + CLEAN)).toThrow('found no header');
    // A spreadsheet is refused after its size is checked, and before its bytes are read.
    const sized = (bytes: number) => () => parseRoster('r.xlsx', Buffer.alloc(bytes));
    expect(sized(ROSTER_BYTES)).toThrow('save it as CSV');
    expect(sized(ROSTER_BYTES + 1)).toThrow('the limit for a roster is 32 MiB');
  });
});

describe('matching', () => {
  it("goes by Canvas's own id in its own gradebook, whatever other columns hold", async () => {
    const roster = 'Student,ID,SIS User ID,Section\n"Student, B",77,1001,X\n"Student, A",1001,1002,X\n';
    const found = await classOf(CANVAS, roster);
    expect(rowsOf(found)).toEqual(['Student, A 1001', 'studentb 1002', 'Student, B 77 missing']);
    expect(found.lines).toContain('Matching nobody on the roster: "studentb (1002)".');
  });

  it("does not take Moodle's number for another kind of id", async () => {
    const found = await classOf(
      MOODLE,
      'First name,Last name,ID number\nOther,One,2001\nStudent,A,9\nStudent,E,2002\n',
    );
    expect(rowsOf(found)).toEqual(['Student A 9', 'Student E 2002', 'Other One 2001 missing']);
    expect(found.lines).toContain('Matched by name alone: "Student A".');
  });

  it('gives a namesake nothing by name', async () => {
    const twins = bots('liwei_1001_5001_bot.py', 'liwei_1002_5002_bot.py');
    expect(rowsOf(await classOf(twins, 'name,id\nWei Li,1002\n'))).toEqual(['liwei 1001', 'Wei Li 1002']);
    expect(rowsOf(await classOf(twins, 'name,id\nWei Li,1002\nWei Li,1001\n'))).toEqual([
      'Wei Li (1001) 1001',
      'Wei Li (1002) 1002',
    ]);
  });

  it.each([
    [bots('Red_2003_assignsubmission_file/bot.py')],
    [
      bots(
        'Red-Student A_2001_assignsubmission_file_/bot.py',
        'Red-Student B_2002_assignsubmission_file_/bot.py',
      ),
    ],
  ])("makes one entrant of a Moodle group's %j", async (download) => {
    const rows = [
      '2001,Student A,Red,Submitted - 3 mins late',
      '2002,Student B,Red,',
      '2003,Student C,Blue,',
    ];
    const found = await classOf(
      download,
      `Identifier,Full name,Group,Status\nParticipant ${rows.join('\nParticipant ')}`,
    );
    expect(rowsOf(found)).toEqual(['Red 2001,2002', 'Student C 2003 missing']);
    expect(found.entrants[0]!.isLate).toBe(true);
  });

  it.each([
    ['C++', 'C#'],
    ['Team 1-11', 'Team 11-1'],
    ['🦇', '🐉'],
  ])('keeps the groups %s and %s apart', async (one, other) => {
    const roster = `Identifier,Full name,Group\nParticipant 1,Al,${one}\nParticipant 2,Bo,${other}\n`;
    for (const [a, b] of [
      [`${one}_7`, `${other}_8`],
      [`${one}-Al_1`, `${other}-Bo_2`],
    ]) {
      const download = bots(`${a}_assignsubmission_file/bot.py`, `${b}_assignsubmission_file/bot.py`);
      expect(rowsOf(await classOf(download, roster)).sort()).toEqual([`${one} 1`, `${other} 2`].sort());
    }
  });

  it.each(['-', '—'])('takes %s for no group where students handed in alone', async (none) => {
    const roster = `name,id,group\nStudent A,1,${none}\nStudent É,2,${none}\n`;
    expect(rowsOf(await classOf(MOODLE, roster))).toEqual(['Student A 1', 'Student É 2']);
  });

  it('takes a group as it is typed in several ways, but none that Canvas leaves in doubt', async () => {
    const typed = 'name,id,group\nAl,a,Team 1\nBo,b,team-1\nCy,c,TEAM1\n';
    expect(rowsOf(await classOf(bots('team_1.py'), typed))).toEqual(['Team 1 a,b,c']);
    const roster = 'Student,ID,Section,Group\nAl,1001,X,C++\nBo,1002,X,C\n';
    expect(rowsOf(await classOf(bots('c_1001_5001_bot.py'), roster))).toEqual(['Al 1001', 'Bo 1002 missing']);
  });

  it("refuses a name that is a group's and another student's id", () =>
    expect(classOf(bots('1.py', '2.py'), 'name,id,group\nAl,1,1\nBo,2,1\nCy,3,2\n')).rejects.toThrow(
      'line 3: the submission "2" is named after a group, and after the id of "Bo"',
    ));

  it('finds an id of three letters inside a name, and none of two', async () =>
    expect(rowsOf(await classOf(bots('hw-a1.py', 'hw-b22.py'), 'name,id\nA,a1\nB,b22\n'))).toEqual([
      'hw-a1 ',
      'B b22',
      'A a1 missing',
    ]));

  it('finds names, ids and addresses in a plain folder', async () => {
    const folder = bots('00123.py', 'b_zoe.py', 'cy.pdf', 'hw-d04_e05/bot.py', 'notes.txt', 'who.py');
    const roster = 'name,id,email\nA,123,\nZoë B,2,\nC,3,cy@example.org\nD,d04,\nE,e05,\n';
    expect(rowsOf(await classOf(folder, roster))).toEqual([
      'A 123',
      'Zoë B 2',
      'D & E d04,e05',
      'who ',
      'C 3',
    ]);
  });
});

describe('a gradebook', () => {
  const canvas = (a: string, b: string) =>
    `Student,ID,Section,Quiz (1),Hunt (2),Final Score\r\n,,,,Manual Posting,\r\n    Points Possible,,,5.00,20.00,(read only)\r\n"=Ä, A",1001,"X\r\nY",4.00,${a},80\r\n"Student, B",1002,X,,${b},\r\nC,1003,X,,3.00,\r\n`;

  it("keeps all but the marks, which are scaled to the column's points", async () => {
    const { text, lines } = await filledIn(CANVAS, `\ufeff${canvas('"1.00"', '')}`, 'hunt');
    expect(text).toBe(`\ufeff${canvas('"15"', '20')}`);
    expect(lines.slice(-3)).toEqual([
      'The marks go into the column "Hunt (2)", scaled from the rubric\'s 10 points to its 20.',
      'The gradebook had another mark, which is replaced, for: "=Ä, A".',
      'The gradebook is left as it was, for you to decide, for: "C".',
    ]);
  });

  it.each([
    ['1,000.00', '750'],
    ['2E+01', '15'],
    ['２０', '15'],
    ['12.50000', '9.38'],
    ['1.34', '1.01'],
  ])('may be out of %s', async (points, mark) => {
    const roster = canvas('', '').replace('20.00', `"${points}"`).replace('Points Possible', 'Punkte');
    expect((await filledIn(CANVAS, roster, 'Hunt')).text).toContain(`4.00,${mark},80`);
  });

  it('is refused where it would lose the letters of a Windows code page', async () => {
    await expect(filledIn(CANVAS, Buffer.from(canvas('', ''), 'latin1'), 'Hunt')).rejects.toThrow(
      'the gradebook would lose them; save it as UTF-8',
    );
  });

  it('is refused where its points cannot be read', async () => {
    await expect(filledIn(CANVAS, canvas('', '').replace('20.00', '#REF!'), 'Hunt')).rejects.toThrow(
      'line 3: the points that "Hunt (2)" is out of should be a number, not "#REF!"',
    );
  });

  it.each(['12.500', '0.125'])('is refused where it is out of %s, which has two readings', (points) =>
    expect(filledIn(CANVAS, canvas('', '').replace('20.00', points), 'Hunt')).rejects.toThrow(
      `line 3: "Hunt (2)" may be out of ${Number(points)} or ${Number(points) * 1000}`,
    ),
  );

  it('reads its points as any of these countries writes them', () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'pt-BR');
    fc.assert(
      fc.property(fc.nat(2e8), locale, (hundredths, name) => {
        const text = (hundredths / 100).toLocaleString(name, { minimumFractionDigits: 2 });
        expect(numberIn(text.replace(/\s/g, ' '))).toBe(hundredths / 100);
      }),
    );
  });

  describe("with Canvas's Test Student", () => {
    const roster = (row: string, a = '', test = '') =>
      `Student,ID,SIS User ID,SIS Login ID,Section,Hunt (2)\nPoints Possible,,,,,10.00\n"Student, A",1001,s1,a,X,${a}\n${row},X,${test}\n`;
    const [own, tried] = [bots('studenta_1001_5001_bot.py'), bots('studenttest_1009_5009_bot.py')];

    it.each([
      `"Student, Test",1009,,${'c0ffee12'.repeat(5)}`,
      `Testperson,1009,,${'0'.repeat(39)}f`,
      '"Student, Test",1009,,',
    ])('does not miss %s, and keeps its row', async (row) => {
      const { text, lines } = await filledIn(own, roster(row));
      expect(text).toBe(roster(row, '7.5'));
      expect(lines).toEqual([expect.stringContaining('lists 1 student.'), expect.stringContaining('Hunt')]);
    });

    it('gives it the mark for what the teacher handed in', async () => {
      const row = '"Student, Test",1009,,';
      const { text, lines } = await filledIn(tried, roster(row));
      expect(text).toBe(roster(row, '', '7.5'));
      expect(lines.join()).not.toContain('No submission matches');
    });

    it('misses a real student of that name', async () =>
      expect(rowsOf(await classOf(own, roster('"Student, Test",1009,s9,ts'))).at(-1)).toBe(
        'Student, Test 1009 missing',
      ));
  });

  it('leaves a student excused', async () => {
    expect((await filledIn(CANVAS, canvas('EX', ''), 'Hunt (2)')).text).toBe(canvas('EX', '20'));
  });

  it.each([
    [
      undefined,
      'line 1: more than one column could take the marks; give --column one of "Quiz (1)" and "Hunt (2)"',
    ],
    ['Hnt', 'there is no column "Hnt"'],
    ['final score', 'the column "Final Score" cannot take marks'],
  ])('refuses the column %s', (column, cause) =>
    expect(filledIn(CANVAS, canvas('', ''), column)).rejects.toThrow(cause),
  );

  it.each([
    [
      'Moodle in German',
      MOODLE,
      (a, b) =>
        `ID,"Vollständiger Name",Status,Bewertung,Bestwertung,Kommentar\nTeilnehmer/in2001,"Student A",,${a},"15,00",\nTeilnehmer/in2002,"Student É",,${b},"15,00",\n`,
      ['"11,25"', '15', 'Bewertung'],
    ],
    [
      'Blackboard',
      bots('HW_a1_attempt_2026-10-01-12-00-00_bot.py', 'HW_b2_attempt_2026-10-01-12-00-00_bot.py'),
      (a, b) =>
        `Last Name\tFirst Name\tUsername\tStudent ID\tTotal [Total Pts: up to 50 Score] |1\tHW [Total Pts: 50 Score] |2\nB\tB\tb2\ta1\t\t${b}\nA\tA\ta1\t\t\t${a}`,
      ['37.5', '50'],
    ],
  ])('is filled in for %s', async (_, download, roster, [a, b, column]) => {
    expect((await filledIn(download, roster('', ''), column)).text).toBe(roster(a, b));
  });

  it('gains a column if it is a plain list, and stays empty where a person must decide', async () => {
    const folder = bots('a.py', 'b.py', 'c.kt', 'd.py', 'd.java');
    const { text } = await filledIn(folder, 'name,id\nA,a\nB,b\nC,c\nD,d\nE\n');
    expect(text).toBe('name,id,score\nA,a,7.5\nB,b,10\nC,c,\nD,d,\nE,,\n');
  });

  it("is refused if it is another assignment's", async () => {
    const roster = 'Identifier,Full name,Grade\nParticipant 9,Student A,\n';
    await expect(filledIn(MOODLE, roster)).rejects.toThrow('no submission matches anyone');
  });
});
