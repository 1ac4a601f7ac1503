import { formatNumber, printable } from '../../core/text.ts';
import { type Grade, possiblePoints, totalPoints } from '../../course/marking/gradescope.ts';
import { fullPoints } from '../../course/marking/marks.ts';
import { formatMean } from '../../referee/figures.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';

export function printMarks(grade: Grade): string {
  const outOf = (points: number, possible: number): string =>
    `${formatNumber(points)} of ${formatNumber(possible)}`;
  const table = printTable(
    [{ title: 'test' }, rightColumn('measure'), rightColumn('forfeits'), rightColumn('points')],
    [
      ...grade.marks.map(({ test, value, forfeits, points }) => [
        test.name,
        formatMean(value),
        formatNumber(forfeits),
        outOf(points, fullPoints(test)),
      ]),
      ['total', '', '', outOf(totalPoints(grade), possiblePoints(grade))],
    ],
  );
  return grade.failure
    ? `${table}The submission could not be run: ${printable(grade.failure.reason)}\n`
    : table;
}
