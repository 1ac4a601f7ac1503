// What the columns of a roster mean.

import type { System } from './hand-in.ts';
import type { Row } from './roster-table.ts';

export interface Columns {
  /** The system whose own gradebook this is. */
  readonly system?: System;
  /** One, or the first name and the last. */
  readonly name: readonly number[];
  /** The main one first. */
  readonly ids: readonly number[];
  readonly group?: number;
}

const FULL_NAME =
  /^((student|full|display|sortable|preferred|student full) ?name|student|name|names|first name \/ (last |sur)name)$/;
const FIRST_NAME = /^(student )?((first|given) ?names?( s)?|forenames?|first)$/;
const LAST_NAME = /^(student )?((last|family) ?name|surname|last)$/;
const ID =
  /\b(id|[su]id|(student|user|net|login) ?id|user ?name|login|identifier|(student|id|matriculation) (number|no|nr))\b/;
const OTHER_THINGS_ID = /\b(submission|section|course|group|team|assignment)\b/;
const EMAIL = /^(student )?e ?mail( address)?$/;
const GROUP = /^(group|team)( name)?$/;
/** As in "Participant 2001", in any language. */
export const PARTICIPANT = /^(\p{L}[^\d\s]{3,} ?|\P{ASCII}{2,} ?)(\d+)$/u;
/** Each of Blackboard's columns of marks ends in its own number. */
export const BLACKBOARD_COLUMN = /\|\s*\d+$/;

export const plainTitle = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[\s_.:#()-]+/g, ' ')
    .trim();

/** Undefined where this row is no header. `below` are the rows after it. */
export function columnsOf({ cells }: Row, below: readonly Row[]): Columns | undefined {
  // A column of marks may be called anything.
  const titles = cells.map((cell) =>
    /\(\d+\)$/.test(cell) || BLACKBOARD_COLUMN.test(cell) ? '' : plainTitle(cell),
  );
  const all = (pattern: RegExp): number[] =>
    titles.flatMap((title, index) => (pattern.test(title) ? index : []));
  const [[full], [first], [last], [group]] = [all(FULL_NAME), all(FIRST_NAME), all(LAST_NAME), all(GROUP)];
  const halves = first !== undefined && last !== undefined ? [first, last] : undefined;
  const name = halves ?? (full === undefined ? undefined : [full]);
  const ids = [...all(ID).filter((index) => !OTHER_THINGS_ID.test(titles[index]!)), ...all(EMAIL)];
  const leading = (main: number): number[] => [main, ...ids.filter((index) => index !== main)];

  const isCanvas = titles.includes('section') && titles.includes('id');
  if (name && isCanvas && (titles.includes('student') || titles.includes('lastname')))
    return { system: 'Canvas', name, ids: leading(titles.indexOf('id')), group };
  if (cells.some((cell) => BLACKBOARD_COLUMN.test(cell))) {
    // In any language its first columns are the last name, the first name and the username.
    const user = titles.includes('username') ? titles.indexOf('username') : 2;
    return { system: 'Blackboard', name: name ?? [1, 0], ids: leading(user), group };
  }
  const identifier = Math.max(0, titles.indexOf('identifier'));
  if (
    (titles.includes('identifier') || cells.filter(Boolean).length > 5) &&
    isWorksheet(cells, below, identifier)
  ) {
    // With blind marking there is no name. In other languages it is the second column.
    const hidden = titles.includes('identifier') ? identifier : 1;
    return { system: 'Moodle', name: name ?? [hidden], ids: leading(identifier), group };
  }
  return name && ids.length > 0 ? { name, ids, group } : undefined;
}

/** Moodle's worksheet knows each student as a word and a number. */
function isWorksheet(header: readonly string[], below: readonly Row[], column: number): boolean {
  const values = below
    .map(({ cells }) => cells[column] ?? '')
    .filter((cell) => cell !== '' && cell !== header[column]);
  const isIdentifier = /^identifi/i.test(header[column] ?? '');
  const isMoodles = (cell: string): boolean => {
    const word = cell.match(PARTICIPANT)?.[1] ?? '';
    return /^(parti|teiln|deeln|deltag|\P{ASCII})/iu.test(word) || (isIdentifier && word.endsWith(' '));
  };
  // A spreadsheet may have added a row of totals.
  return values.length > 0 && 2 * values.filter(isMoodles).length >= values.length;
}
