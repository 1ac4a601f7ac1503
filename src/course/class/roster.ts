import { fileError, InputError, quote } from '../../core/errors.ts';
import { formatBytes } from '../../core/limits.ts';
import { decodeText, withoutInvisibles } from '../../core/text.ts';
import { onFile } from '../../system/file-errors.ts';
import { readAtMost } from '../../system/files.ts';
import { type Columns, columnsOf, PARTICIPANT, plainTitle } from './roster-header.ts';
import { DELIMITERS, parseRows, type Row } from './roster-table.ts';

export const ROSTER_BYTES = 32 * 1024 * 1024;
/** So many rows of titles may stand above the header. */
const ROWS_ABOVE = 20;
/** What tells Canvas's row of points where its title is in another language. */
const POINTS_ROW = /^(\(read only\)|\d+[.,]\d\d)$/i;
/** As Gradescope's and Moodle's tables tell it. */
const LATENESS = [
  { title: 'lateness h m s', sign: /[1-9]/ },
  { title: 'status', sign: /\blate\b/i },
];

export interface Student {
  readonly name: string;
  /** The main one first. None is empty. */
  readonly ids: readonly string[];
  readonly group: string;
  /** Undefined where the roster does not say. */
  readonly isLate?: boolean;
  /** More than one for a student in two sections. */
  readonly rows: Row[];
}

export interface Roster {
  readonly path: string;
  /** With its own line ends, and its byte-order mark apart. */
  readonly text: string;
  readonly hasByteOrderMark: boolean;
  readonly delimiter: string;
  readonly header: Row;
  readonly columns: Columns;
  /** Canvas's row of each column's full marks. */
  readonly pointsRow?: Row;
  readonly students: readonly Student[];
  /** The one whom Canvas makes up for a teacher to try things with. It gets a mark, but is never missed. */
  readonly testStudent?: Student;
}

export const readRosterBytes = (path: string): Buffer =>
  onFile(path, (file) => readAtMost(file, ROSTER_BYTES + 1));

export const readRoster = (path: string): Roster => parseRoster(path, readRosterBytes(path));

export function parseRoster(path: string, bytes: Buffer): Roster {
  if (bytes.length > ROSTER_BYTES)
    throw fileError(path, `too large: the limit for a roster is ${formatBytes(ROSTER_BYTES)}`);
  if (/\.(xlsx|ods|numbers)$/i.test(path)) throw fileError(path, 'this is a spreadsheet; save it as CSV');
  const text = withoutInvisibles(decodeText(bytes));
  const hasByteOrderMark = bytes.toString('utf8', 0, 3) === '\ufeff';
  const { delimiter, header, columns, below } = findTable(path, text);
  const isPoints = ({ cells }: Row): boolean =>
    !cells[columns.ids[0]!] &&
    cells.some(
      (cell) => /^points possible$/i.test(cell) || (columns.system === 'Canvas' && POINTS_ROW.test(cell)),
    );
  const rows = below.filter(
    ({ cells }) => cells.join() !== header.cells.join() && /[\p{L}\d]/u.test(cells.join()),
  );
  const listed = studentsIn(path, rows, header, columns);
  if (listed.length === 0) throw fileError(path, 'it lists no students');
  const testStudent = columns.system === 'Canvas' ? testStudentAmong(listed) : undefined;
  const students = listed.filter((student) => student !== testStudent);
  const pointsRow = below.find(isPoints);
  return { path, text, hasByteOrderMark, delimiter, header, columns, pointsRow, students, testStudent };
}

/** It has no id of the school's. Its name may be in any language, but its login is a SHA-1 hash. */
function testStudentAmong(students: readonly Student[]): Student | undefined {
  const found = students.filter(({ name, ids: [, login, ...more] }) =>
    login === undefined
      ? /^(student, test|test student)$/i.test(name)
      : /^[\da-f]{40}$/.test(login) && more.length === 0,
  );
  return found.length === 1 ? found[0] : undefined;
}

function findTable(
  path: string,
  text: string,
): Pick<Roster, 'delimiter' | 'header' | 'columns'> & { below: Row[] } {
  let fault: InputError | undefined;
  for (const delimiter of DELIMITERS.filter((one) => text.includes(one))) {
    try {
      const rows = parseRows(path, text, delimiter).filter(({ cells }) => cells.some(Boolean));
      for (const [index, header] of rows.slice(0, ROWS_ABOVE).entries()) {
        const below = rows.slice(index + 1);
        const columns = header.cells.length > 1 && columnsOf(header, below);
        if (columns) return { delimiter, header, columns, below };
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
    }
  }
  throw fault ?? fileError(path, 'found no header with a name and an id, as in the line: name,id');
}

function studentsIn(path: string, rows: readonly Row[], header: Row, columns: Columns): Student[] {
  const titles = header.cells.map(plainTitle);
  const lateness = LATENESS.find(({ title }) => titles.includes(title));
  const students = new Map<string, Student>();
  for (const row of rows) {
    const { cells, line } = row;
    if (cells.slice(titles.length).some(Boolean)) {
      const cause = 'this row has more cells than the header; put a name with a comma in quotation marks';
      throw fileError(path, cause, { line });
    }
    const at = (column: number | undefined): string => cells[column ?? -1] ?? '';
    const name = columns.name.map(at).join(' ').trim();
    const [main = '', ...others] = columns.ids.map((column) => at(column).replace(/^(\d+)\.0+$/, '$1'));
    // A system's own rows all have an id, but for those that describe its columns.
    if (main === '' && (columns.system || (name === '' && !others.some(Boolean)))) continue;
    if (/^points possible$/i.test(name) || (columns.system === 'Moodle' && !PARTICIPANT.test(main))) continue;
    const ids = [columns.system === 'Moodle' ? main.replace(PARTICIPANT, '$2') : main, ...others].filter(
      Boolean,
    );
    const key = main.toLowerCase() || `line ${line}`;
    const twin = students.get(key);
    if (twin && twin.name !== name)
      throw fileError(path, `the id ${quote(main)} is also in line ${twin.rows[0]!.line}`, { line });
    const isLate = lateness?.sign.test(at(titles.indexOf(lateness.title)));
    if (twin) twin.rows.push(row);
    else students.set(key, { name: name || ids[0]!, ids, group: at(columns.group), isLate, rows: [row] });
  }
  return [...students.values()];
}
