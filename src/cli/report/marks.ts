import { formatNumber, printable } from '../../core/text.ts';
import { fullPoints } from '../../course/marking/credit.ts';
import { type Grade, outOf, possiblePoints, totalPoints } from '../../course/marking/gradescope.ts';
import { formatMean } from '../../referee/figures.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';

export function printMarks(grade: Grade): string {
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
