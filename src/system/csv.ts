import { stringify } from 'csv-stringify/sync';
import { printableLines } from '../core/text.ts';

/** Give a seed as a bigint: as a string, a negative one would be taken for a formula and escaped. */
export type CsvCell = string | number | bigint | boolean | null | undefined;

/** CSV lines in which no text can run as a spreadsheet's formula, or steer a terminal. */
export function printCsv(rows: readonly (readonly CsvCell[])[]): string {
  const asText = (text: string): string => (/^\s*[=+\-@＝＋－＠]|^\t/.test(text) ? `'${text}` : text);
  return stringify(
    rows.map((row) => [...row]),
    { cast: { string: (text) => asText(printableLines(text)), boolean: String } },
  );
}

/** For a file. Without a byte-order mark Excel reads it in a Windows code page, which spoils accents. */
export function forExcel(csv: string): string {
  return /\P{ASCII}/u.test(csv) && !csv.startsWith('\ufeff') ? `\ufeff${csv}` : csv;
}
