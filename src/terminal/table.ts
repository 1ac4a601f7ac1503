import Table from 'cli-table3';
import { printable } from '../core/text.ts';

interface Column {
  readonly title: string;
  readonly align?: 'left' | 'right';
}

export function rightColumn(title: string): Column {
  return { title, align: 'right' };
}

const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((joint) => side + joint),
);

/** Aligned columns without borders, ended by a newline. Cells are made printable. */
export function printTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const table = new Table({
    head: columns.some(({ title }) => title !== '') ? columns.map(({ title }) => printable(title)) : [],
    colAligns: columns.map(({ align = 'left' }) => align),
    chars: { ...Object.fromEntries(BORDERS.map((name) => [name, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const row of rows) table.push(row.map(printable));
  const lines = table.toString().split('\n');
  return `${lines.map((line) => line.trimEnd()).join('\n')}\n`;
}

/** The time to lay a table out grows with the square of its rows. */
const ROWS_A_TABLE = 200;

/** As several tables, each with the titles. */
export function printLongTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  return Array.from({ length: Math.ceil(rows.length / ROWS_A_TABLE) }, (_, page) =>
    printTable(columns, rows.slice(page * ROWS_A_TABLE, (page + 1) * ROWS_A_TABLE)),
  ).join('\n');
}
