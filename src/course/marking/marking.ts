import { join } from 'node:path';
import { Meter } from '../../cli/class/meter.ts';
import { printMarks, printMarksCsv } from '../../cli/class/print-marks.ts';
import type { Game } from '../../core/game.ts';
import { plural } from '../../core/text.ts';
import type { Confinement } from '../../programs/prepare.ts';
import type { Failure } from '../../programs/stored-bot.ts';
import { writeFileAtomically } from '../../system/files.ts';
import { notify } from '../../system/notify.ts';
import type { Submission } from '../submissions/find.ts';
import { buildCandidate, buildSubmission } from './candidate.ts';
import { type Examiner, unfinishedMarks } from './examiner.ts';
import { type Grade, printResults } from './gradescope.ts';
import { unplayedMark } from './marks.ts';
import { OWNER_ONLY } from './privacy.ts';

export interface Marking {
  readonly game: Game;
  readonly examiner: Examiner;
  readonly confinement: Confinement;
  /** The real paths of files that no bot may see. */
  readonly withheld: readonly string[];
  /** Without it, the results go to stdout. */
  readonly out?: string;
}

export async function markOne(marking: Marking, spec: string): Promise<void> {
  const { game, examiner, confinement, withheld, out } = marking;
  // Written from the start and after each test, so that a grader that is cut short leaves a valid file.
  const keep = (grade: Grade): void => {
    if (out !== undefined) write(marking, out, printResults(grade));
  };
  keep({ marks: unfinishedMarks(examiner.tests) });
  const { bot, failure } = await buildCandidate(game, spec, confinement, withheld);
  const meter = new Meter(gamesEach(examiner), 'games');
  const grade = await meter.during(async () =>
    bot
      ? {
          marks: await examiner.examine(
            bot,
            () => meter.advance(),
            (marks) => keep({ marks }),
          ),
        }
      : failed(examiner, failure),
  );
  keep(grade);
  process.stdout.write(out === undefined ? printResults(grade) : printMarks(grade));
}

export async function markClass(
  marking: Marking,
  submissions: readonly Submission[],
  feedback?: string,
): Promise<void> {
  const { game, examiner, confinement, withheld, out } = marking;
  const each = gamesEach(examiner);
  notify(`${plural(submissions.length, 'submission')}: ${plural(submissions.length * each, 'game')}.`);
  const grades = new Map<string, Grade>();
  const meter = new Meter(submissions.length * each, 'games');
  await meter.during(async () => {
    for (const { name, path } of submissions) {
      const { bot, failure } = await buildSubmission(game, path, confinement, withheld);
      if (failure) meter.notify(`${name}: ${failure.reason}`);
      const grade = bot
        ? { marks: await examiner.examine(bot, () => meter.advance()) }
        : failed(examiner, failure);
      grades.set(name, grade);
      meter.advanceTo(grades.size * each);
      if (feedback !== undefined)
        write(marking, join(feedback, `${name.replace('/', '.folder')}.json`), printResults(grade));
      if (out !== undefined) write(marking, out, printMarksCsv(examiner.tests, grades));
    }
  });
  if (out === undefined) process.stdout.write(printMarksCsv(examiner.tests, grades));
  else notify(`Wrote the marks to ${out}.`);
}

function gamesEach({ tests }: Examiner): number {
  return tests.reduce((sum, { seeds, seats }) => sum + seeds.length * seats.length, 0);
}

function failed({ tests }: Examiner, failure: Failure): Grade {
  return {
    failure,
    marks: tests.map((test) => unplayedMark(test, `The submission could not be run: ${failure.reason}`)),
  };
}

function write({ confinement }: Marking, path: string, text: string): void {
  writeFileAtomically(path, text, confinement.user === undefined ? undefined : OWNER_ONLY);
}
