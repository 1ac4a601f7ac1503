import { stringify } from 'csv-stringify/sync';

/** Give a seed as a bigint: as a string, a negative one would be taken for a formula and escaped. */
export type CsvCell = string | number | bigint | boolean | null | undefined;

/** CSV lines in which no text can run as a spreadsheet's formula. */
export function printCsv(rows: readonly (readonly CsvCell[])[]): string {
  const asText = (text: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text);
  return stringify(
    rows.map((row) => [...row]),
    { cast: { string: asText, boolean: String } },
  );
}
