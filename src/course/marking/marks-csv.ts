import { printCsv } from '../../system/csv.ts';
import { labelOf } from './figure.ts';
import { type Grade, possiblePoints, totalPoints } from './gradescope.ts';

export function printMarksCsv(grades: ReadonlyMap<string, Grade>): string {
  const [first] = grades.values();
  const tests = first!.marks.map(({ test }) => test);
  return printCsv([
    [
      'entrant',
      'score',
      'max_score',
      ...tests.flatMap((test) => [test.name, `${test.name} (${labelOf(test)})`]),
      'forfeits',
      'error',
      'id',
      'late',
    ],
    ...[...grades].map(([entrant, grade]) => [
      ...[entrant, totalPoints(grade), possiblePoints(grade)],
      ...grade.marks.flatMap(({ points, value }) => [points, value]),
      grade.marks.reduce((sum, { forfeits }) => sum + forfeits, 0),
      grade.failure?.reason,
      grade.ids?.join(' '),
      grade.isLate ?? false,
    ]),
  ]);
}
