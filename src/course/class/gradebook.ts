import { fileError, quote } from '../../core/errors.ts';
import { formatNumber, plural } from '../../core/text.ts';
import type { Reporter } from '../reporter.ts';
import type { Class } from './class.ts';
import { findColumn } from './gradebook-column.ts';
import { allNames } from './overview.ts';
import type { Student } from './roster.ts';
import { type Row, withCells } from './roster-table.ts';

/** How Canvas writes that a student need not do the assignment. */
const EXCUSED = /^ex$/i;

export interface GradebookRequest {
  readonly path: string;
  readonly column?: string;
}

/** Gives the gradebook's text, from each entrant's points by its name. */
export type Gradebook = (points: ReadonlyMap<string, number>) => string;

/** Finds the column before any game is played. */
export function openGradebook(
  group: Class,
  request: GradebookRequest,
  possiblePoints: number,
  { say }: Reporter,
): Gradebook {
  const roster = group.roster!;
  const { header, delimiter } = roster;
  const { index, title, outOf = '' } = findColumn(roster, request.column);
  if (group.entrants.every(({ students }) => students.length === 0))
    throw fileError(roster.path, 'no submission matches anyone in it, so there is no gradebook to fill in');
  const full = numberIn(outOf) || possiblePoints;
  const scale = possiblePoints > 0 ? full / possiblePoints : 1;
  const scaled = `, scaled from the rubric's ${plural(possiblePoints, 'point')} to its ${formatNumber(full)}`;
  say(
    `The marks go into the ${index < header.cells.length ? '' : 'new '}column ${quote(title)}${scale === 1 ? '' : scaled}.`,
  );
  const hasDecimalComma = /,\d{1,2}$/.test(outOf) || (delimiter === ';' && !outOf.includes('.'));
  const cellOf = ({ rows }: Student): string => rows[0]!.cells[index] ?? '';

  return (points) => {
    const marks = new Map<Student, string>();
    for (const { name, students, hasProgram } of group.entrants) {
      const earned = points.get(name);
      if (!hasProgram || earned === undefined) continue;
      const mark = String(Number((earned * scale).toFixed(2)));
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
    return (roster.hasMark ? '\ufeff' : '') + withCells(roster.text, delimiter, index, cells);
  };
}

/** Reads 1,000.00 and 1.000,00 alike. The systems write at most two decimals, or five after a full stop. */
function numberIn(text: string): number {
  const [, whole = '', fraction = ''] = text.match(/^([\d., ]*?)(?:[.,](\d{1,2}|\d{4,}))?$/) ?? [];
  return Number(`${whole.replace(/\D/g, '') || 0}.${fraction || 0}`);
}
