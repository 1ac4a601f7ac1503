import { rmSync } from 'node:fs';
import { quote } from '../../core/errors.ts';
import { formatNumber, plural } from '../../core/text.ts';
import { failureOf } from '../../programs/blame.ts';
import { prepareBot } from '../../programs/prepare.ts';
import { type Built, buildStored } from '../../programs/stored-bot.ts';
import { takeSubmission } from '../class/class.ts';
import { examine, unfinishedMarks } from './examiner.ts';
import { failedGrade, type Grade, printResults } from './gradescope.ts';
import { gamesInAll, type Mark, markCutShort } from './marks.ts';
import { submissionPath } from './one-bot.ts';
import { writePrivately } from './privacy.ts';
import type { Marking } from './request.ts';

export async function markOne(marking: Marking, spec: string): Promise<Grade> {
  const { tests, out, deadline, file, reporter } = marking;
  // Written from the start and after each test, so that a grader that is cut short leaves a valid file.
  const onMarks = (marks: readonly Mark[]): unknown => keep(marking, { marks });
  onMarks(unfinishedMarks(tests));
  try {
    const built = await deadline.within(build(marking, spec));
    if (!built) return markNothing(marking, 'the submission was being built');
    file?.enter([{ name: spec, ...built }]);
    file?.tellKept(reporter);
    const { bot, failure, warnings: remarks } = built;
    if (!bot) return keep(marking, { ...failedGrade(tests, failure), remarks });
    const marks = await reporter.during(
      'games',
      gamesInAll(tests),
      (onGame) => examine(marking, { bot, kept: file?.gamesOf(spec), onGame, onMarks }),
      file?.countKept(),
    );
    return finish(marking, { marks, remarks }, 'the games were being played');
  } catch (error) {
    // Gradescope would take the unfinished file for the student's mark. Without one it reports the grader's failure.
    if (out !== undefined) rmSync(out, { force: true });
    throw error;
  }
}

/** For when the deadline comes before the first game. */
export function markNothing(marking: Marking, stage: string): Grade {
  return finish(marking, { marks: marking.tests.map((test) => markCutShort(test, [])) }, stage);
}

function finish(marking: Marking, grade: Grade, stage: string): Grade {
  const unplayed = grade.marks.reduce((sum, mark) => sum + (mark.unplayed ?? 0), 0);
  if (unplayed === 0) return keep(marking, grade);
  const cutShort =
    `This mark is not complete. The grader's deadline of ${formatNumber(marking.deadline.seconds!)} s came while ${stage}, ` +
    `with ${plural(unplayed, 'game')} not played. Those count as lost, although the cause may be a slow machine and not the bot.`;
  marking.reporter.say(`${cutShort} Mark it again with a later --deadline.`);
  return keep(marking, {
    ...grade,
    cutShort: `${cutShort} Ask your teacher to mark it again with more time.`,
  });
}

function keep({ out, settings }: Marking, grade: Grade): Grade {
  writePrivately(out, printResults(grade), settings);
  return grade;
}

/** A submission is built from a copy that lacks the withheld files. */
async function build(marking: Marking, spec: string): Promise<Built> {
  const { game, settings, kit, ownFiles, withheld, reporter } = marking;
  const failed = (error: unknown): Built => ({ failure: failureOf(quote(spec), error) });
  const path = submissionPath(game, spec, kit, ownFiles);
  if (path === undefined) return prepareBot(game, spec, settings).then((bot): Built => ({ bot }), failed);
  return takeSubmission(game, { path, kit, withheld }, reporter).then(async ({ remarks, ...stored }) => {
    const built = await buildStored(game, { ...stored, name: spec }, settings, reporter.say);
    return { ...built, warnings: [...remarks, ...(built.warnings ?? [])] };
  }, failed);
}
