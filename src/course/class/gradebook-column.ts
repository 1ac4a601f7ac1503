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

interface MarksColumn {
  /** Past the header's last for a column that is to be added. */
  readonly index: number;
  readonly title: string;
  /** Undefined where the roster does not say. */
  readonly outOf?: number;
  readonly hasDecimalComma: boolean;
}

export function findColumn(roster: Roster, asked: string | undefined): MarksColumn {
  const { path, header, columns, pointsRow } = roster;
  const { cells } = header;
  const isEuropean = roster.delimiter === ';';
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
    if (!columns.system)
      return { index: cells.length, title: asked ?? NEW_TITLE, hasDecimalComma: isEuropean };
    const cause =
      asked === undefined ? 'found no column for the marks' : `there is no column ${quote(asked)}`;
    throw refuse(cause, likely.length > 0 ? likely : open);
  }
  if (isReadOnly(index)) throw refuse(`the column ${quote(cells[index]!)} cannot take marks`, likely);
  if (columns.system === 'Moodle' && cells.map(plainTitle).includes('scale'))
    throw fileError(path, "this assignment is marked on a scale of words; set its grade's type to Point");
  const full = fullMarksOf(roster, index);
  const outOf = full && numberIn(full.text);
  if (full && outOf === undefined) {
    const cause = `the points that ${quote(cells[index]!)} is out of should be a number, not ${quote(full.text)}`;
    throw fileError(path, cause, full);
  }
  // A comma groups thousands unless the file is European, but a point may be either in any file.
  if (full && (isEuropean ? /^\d{1,3}[.,]\d{3}$/ : /^\d{1,3}\.\d{3}$/).test(full.text)) {
    const readings = `${Number(full.text.replace(',', '.'))} or ${outOf}`;
    throw fileError(
      path,
      `${quote(cells[index]!)} may be out of ${readings}; write it as one of those`,
      full,
    );
  }
  const hasDecimalComma = /,\d\d?$/.test(full?.text ?? '') || (isEuropean && !full?.text.includes('.'));
  return { index, title: cells[index]!, outOf, hasDecimalComma };
}

/** Reads 1,000.00 and 1.000,00 alike. The systems write at most two decimals, or five. */
export function numberIn(text: string): number | undefined {
  if (/^\d+(\.\d+)?e[+-]?\d+$/i.test(text)) return Number(text);
  const [, whole, fraction = '0'] =
    text.match(/^(\d+?|\d{1,3}(?:[., ]\d{3})+?)(?:[.,](\d\d?|\d{4,}))?$/) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, '')}.${fraction}`);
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

function fullMarksOf(roster: Roster, index: number): { text: string; line: number } | undefined {
  const { header, columns, pointsRow, students } = roster;
  if (pointsRow) return { text: pointsRow.cells[index] ?? '', line: pointsRow.line };
  if (columns.system === 'Blackboard') {
    const text = header.cells[index]!.match(/\[[^[\]\d]*([\d.,]+)[^[\]]*\] ?\|/)?.[1];
    return text === undefined ? undefined : { text, line: header.line };
  }
  const titled = header.cells.findIndex((title) => FULL_MARKS.test(plainTitle(title)));
  // In another language, Moodle's are in the next column.
  const isTranslated = columns.system === 'Moodle' && plainTitle(header.cells[index]!) !== 'grade';
  const column = titled < 0 && isTranslated ? index + 1 : titled;
  if (column < 0) return undefined;
  const rows = students.flatMap((student) => student.rows);
  const { cells, line } = rows.find((row) => row.cells[column]) ?? rows[0]!;
  return { text: cells[column] ?? '', line };
}
