import { fileError, quote } from '../../core/errors.ts';
import { formatNumber, LOST_LETTER, plural } from '../../core/text.ts';
import type { Reporter } from '../reporter.ts';
import type { Class } from './class.ts';
import { findColumn, numberIn } from './gradebook-column.ts';
import { allNames } from './overview.ts';
import type { Student } from './roster.ts';
import { type Row, withCells } from './roster-table.ts';

/** How Canvas writes that a student need not do the assignment. */
const EXCUSED = /^ex$/i;

/** Halves go up, also where a double holds 17.095 as a little less. */
const inHundredths = (points: number): number => Math.round(Number((points * 100).toFixed(6))) / 100;

interface GradebookRequest {
  readonly path: string;
  readonly column?: string;
}

/** Gives the gradebook's text, from each entrant's points by its name. One that has none keeps its cells. */
type Gradebook = (points: ReadonlyMap<string, number>) => string;

/** Finds the column before any game is played. */
export function openGradebook(
  group: Class,
  request: GradebookRequest,
  possiblePoints: number,
  { say }: Pick<Reporter, 'say'>,
): Gradebook {
  const roster = group.roster!;
  const { header, delimiter } = roster;
  if (roster.text.includes(LOST_LETTER)) {
    const cause = 'some of its letters cannot be read, and the gradebook would lose them';
    throw fileError(roster.path, `${cause}; save it as UTF-8, which Excel calls "CSV UTF-8"`);
  }
  const { index, title, outOf, hasDecimalComma } = findColumn(roster, request.column);
  if (group.entrants.every(({ students }) => students.length === 0))
    throw fileError(roster.path, 'no submission matches anyone in it, so there is no gradebook to fill in');
  const scale = outOf && possiblePoints > 0 ? outOf / possiblePoints : 1;
  const rubrics = `the rubric's ${plural(possiblePoints, 'point')}`;
  const how = scale === 1 ? `out of ${rubrics}` : `scaled from ${rubrics} to its ${formatNumber(outOf!)}`;
  say(`The marks go into the ${index < header.cells.length ? '' : 'new '}column ${quote(title)}, ${how}.`);
  const cellOf = ({ rows }: Student): string => rows[0]!.cells[index] ?? '';

  return (points) => {
    const marks = new Map<Student, string>();
    for (const { name, students, failure } of group.entrants) {
      const earned = points.get(name);
      if (failure || earned === undefined) continue;
      const mark = String(inHundredths(earned * scale));
      for (const student of students.filter((one) => !EXCUSED.test(cellOf(one))))
        marks.set(student, hasDecimalComma ? mark.replace('.', ',') : mark);
    }
    const tell = (title: string, students: readonly Student[]): void => {
      if (students.length > 0) say(`${title}: ${allNames(students.map(({ name }) => name))}.`);
    };
    const isChanged = (student: Student): boolean =>
      /\d/.test(cellOf(student)) && numberIn(cellOf(student)) !== numberIn(marks.get(student)!);
    tell('The gradebook had another mark, which is replaced, for', [...marks.keys()].filter(isChanged));
    tell(
      'The gradebook is left as it was, for you to decide, for',
      roster.students.filter((one) => !marks.has(one)),
    );

    const cells = new Map<Row, string>();
    if (index >= header.cells.length) {
      for (const row of roster.students.flatMap(({ rows }) => rows)) cells.set(row, '');
      cells.set(header, title);
    }
    for (const [{ rows }, mark] of marks) for (const row of rows) cells.set(row, mark);
    return (roster.hasByteOrderMark ? '\ufeff' : '') + withCells(roster.text, delimiter, index, cells);
  };
}
