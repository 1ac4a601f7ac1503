import { formatNumber, printable, printableJson, printableLines } from '../../core/text.ts';
import { VERSION } from '../../core/version.ts';
import type { Failure } from '../../programs/blame.ts';
import { fullPoints, isLowerBetter } from './credit.ts';
import { type Mark, unplayedMark } from './marks.ts';
import type { MarkingTest } from './tests.ts';

export interface Grade {
  readonly marks: readonly Mark[];
  /** Why the submission could not be run at all. */
  readonly failure?: Failure;
  /** What the deadline left unplayed, in words for the student. */
  readonly cutShort?: string;
  /** What Karst made of the submission's files. */
  readonly remarks?: readonly string[];
  /** In a class: the student's id, or those of a group. */
  readonly ids?: readonly string[];
  readonly isLate?: boolean;
}

/** Without the noise that adding tenths leaves. */
const sum = (values: readonly number[]): number =>
  Number(values.reduce((total, value) => total + value, 0).toFixed(9));

export const totalPoints = ({ marks }: Grade): number => sum(marks.map(({ points }) => points));
export const possiblePoints = ({ marks }: Grade): number => sum(marks.map(({ test }) => fullPoints(test)));

/** Files that Karst could not make a bot of may hold a sound one, so their 0 is for the teacher to give. */
export const isJudged = ({ failure }: Grade): boolean => !failure || failure.output !== undefined;

export const outOf = (points: number, possible: number): string =>
  `${formatNumber(points)} of ${formatNumber(possible)}`;

export function failedGrade(tests: readonly MarkingTest[], failure: Failure): Grade {
  const reason = `The submission could not be run: ${failure.reason}`;
  return { failure, marks: tests.map((test) => unplayedMark(test, reason)) };
}

/** The results.json that Gradescope reads. */
export function printResults(grade: Grade): string {
  const { marks, failure, cutShort, remarks = [] } = grade;
  const output =
    failure &&
    `The submission could not be run: ${printable(failure.reason)}\n${printableLines(failure.output ?? '')}`;
  const results = {
    score: totalPoints(grade),
    output: [output?.trimEnd() ?? cutShort ?? [], remarks.map(printable)].flat().join('\n') || undefined,
    // Both would otherwise let a bot's words be read as markup.
    output_format: 'text',
    test_output_format: 'text',
    // The grader's own log has the hidden tests' marks, and any secret that was drawn.
    stdout_visibility: 'hidden',
    tests: marks.map(({ test, points, value, output }) => ({
      name: test.name,
      score: points,
      max_score: fullPoints(test),
      status: value !== null && points === fullPoints(test) ? 'passed' : 'failed',
      output,
      visibility: test.visibility,
    })),
    // With no figure there is no entry: any stand-in could come out on top.
    leaderboard: marks.flatMap(({ test, value, unplayed }) =>
      test.leaderboard === undefined || value === null || unplayed
        ? []
        : {
            name: test.leaderboard,
            value: Number(value.toFixed(6)),
            order: isLowerBetter(test) ? 'asc' : 'desc',
          },
    ),
    extra_data: { karst: VERSION, ...(cutShort && { incomplete: true }) },
  };
  return `${printableJson(JSON.stringify(results, null, 2))}\n`;
}
