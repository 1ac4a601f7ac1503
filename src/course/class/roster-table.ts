// A roster as rows and cells, with the place of each cell, so that it can be written again with little changed.

import { CsvError, parse } from 'csv-parse/sync';
import { fileError } from '../../core/errors.ts';

export const DELIMITERS = [',', ';', '\t', '|'] as const;

export interface Row {
  readonly cells: readonly string[];
  /** Where each cell ends, in the bytes of the text as UTF-8. */
  readonly ends: readonly number[];
  readonly line: number;
}

/** With a plain space for any other, and plain digits and signs for the wide ones of East Asian keyboards. */
const plainCell = (cell: string): string =>
  cell
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();

export function parseRows(file: string, text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let ends: number[] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      // A tab is white space, so trimming would take the empty cells too.
      trim: delimiter !== '\t',
      cast: (cell, { bytes }) => {
        ends.push(bytes);
        return plainCell(cell);
      },
      on_record: (cells: string[], { lines }) => {
        rows.push({ cells, ends, line: lines });
        ends = [];
        return undefined;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = (rows.at(-1)?.line ?? 0) + 1;
    throw fileError(file, 'a quotation mark is not closed, or has text after it', { line });
  }
  return rows;
}

/** The text with one cell of some rows replaced, and quoted if it was. A row that is too short grows. */
export function withCells(
  text: string,
  delimiter: string,
  column: number,
  cells: ReadonlyMap<Row, string>,
): string {
  const bytes = Buffer.from(text);
  const pieces: string[] = [];
  let done = 0;
  for (const [{ ends }, cell] of [...cells].sort(([a], [b]) => a.ends[0]! - b.ends[0]!)) {
    const end = ends[column] ?? ends.at(-1)!;
    const lineStart = Math.max(bytes.lastIndexOf('\n', end - 1), bytes.lastIndexOf('\r', end - 1)) + 1;
    const start = column >= ends.length ? end : column === 0 ? lineStart : ends[column - 1]! + 1;
    const isQuoted =
      bytes.toString('utf8', start, end).includes('"') || cell.includes(delimiter) || /["\r\n]/.test(cell);
    pieces.push(bytes.toString('utf8', done, start), delimiter.repeat(Math.max(0, column + 1 - ends.length)));
    pieces.push(isQuoted ? `"${cell.replaceAll('"', '""')}"` : cell);
    done = end;
  }
  return pieces.join('') + bytes.toString('utf8', done);
}
