// Which column of a roster takes the marks, and what it is out of.

import { fileError, quote } from '../../core/errors.ts';
import { allNames } from './overview.ts';
import type { Roster } from './roster.ts';
import { BLACKBOARD_COLUMN, plainTitle } from './roster-header.ts';

/** Canvas adds an assignment's number to its title, Blackboard its points too, and Moodle's export its kind. */
const ADDED = /\s*(\(\d+\)|\[[^[\]]*\]\s*\|\s*\d+|\|\s*\d+|\(real\))$/i;
const FOR_MARKS = /^(grade|marks?|score|points|total score|assignment .* real)$/;
const FULL_MARKS = /^(maximum grade|max(imum)? (points|score|marks?)|out of)$/;
const NEW_TITLE = 'score';

export interface MarksColumn {
  /** Past the header's last for a column that is to be added. */
  readonly index: number;
  readonly title: string;
  /** As the roster spells it. */
  readonly outOf?: string;
}

export function findColumn(roster: Roster, asked: string | undefined): MarksColumn {
  const { path, header, columns, pointsRow } = roster;
  const { cells } = header;
  const isReadOnly = (index: number): boolean =>
    [...columns.name, ...columns.ids, columns.group].includes(index) ||
    /read\s+only/i.test(pointsRow?.cells[index] ?? '') ||
    /\[[^[\]]*: up to \d/i.test(cells[index]!);
  const open = [...cells.keys()].filter((index) => cells[index] !== '' && !isReadOnly(index));
  const likely = open.filter((index) => isForMarks(roster, cells[index]!));
  const refuse = (cause: string, choices: readonly number[]): Error => {
    const titles = allNames(choices.map((index) => cells[index]!));
    return fileError(path, `${cause}${titles && `; give --column one of ${titles}`}`, { line: header.line });
  };

  const found = asked === undefined ? likely : named(cells, asked);
  if (found.length > 1) throw refuse('more than one column could take the marks', found);
  const [index] = found;
  if (index === undefined) {
    // In a system's own file a new column would make a new assignment, or be ignored.
    if (!columns.system) return { index: cells.length, title: asked ?? NEW_TITLE };
    const cause =
      asked === undefined ? 'found no column for the marks' : `there is no column ${quote(asked)}`;
    throw refuse(cause, likely.length > 0 ? likely : open);
  }
  if (isReadOnly(index)) throw refuse(`the column ${quote(cells[index]!)} cannot take marks`, likely);
  if (columns.system === 'Moodle' && cells.map(plainTitle).includes('scale'))
    throw fileError(path, "this assignment is marked on a scale of words; set its grade's type to Point");
  return { index, title: cells[index]!, outOf: fullMarksOf(roster, index) };
}

function isForMarks({ columns }: Roster, title: string): boolean {
  if (columns.system === 'Canvas') return /\(\d+\)$/.test(title);
  if (columns.system === 'Blackboard') return BLACKBOARD_COLUMN.test(title) && !/ text\]/i.test(title);
  return FOR_MARKS.test(plainTitle(title));
}

function named(titles: readonly string[], asked: string): number[] {
  const where = (form: (title: string) => string): number[] =>
    [...titles.keys()].filter((index) => plainTitle(form(titles[index]!)) === plainTitle(asked));
  const exact = where((title) => title);
  return exact.length > 0 ? exact : where((title) => title.replace(ADDED, '').replace(/^assignment: /i, ''));
}

function fullMarksOf({ header, columns, pointsRow, students }: Roster, index: number): string | undefined {
  if (pointsRow) return pointsRow.cells[index];
  if (columns.system === 'Blackboard')
    return header.cells[index]!.match(/\[[^[\]\d]*([\d.,]+)[^[\]]*\]\s*\|/)?.[1];
  const titled = header.cells.findIndex((title) => FULL_MARKS.test(plainTitle(title)));
  // In any language, Moodle has them in the next column.
  return students[0]!.rows[0]!.cells[titled < 0 && columns.system === 'Moodle' ? index + 1 : titled];
}
