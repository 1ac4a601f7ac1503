import pMap from 'p-map';
import { fileError } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import { forExcel } from '../../system/csv.ts';
import { type Class, type ClassEntrant, NO_SUBMISSIONS, takeClass } from '../class/class.ts';
import { tellCommonFailure } from '../class/common-failure.ts';
import { openGradebook } from '../class/gradebook.ts';
import { buildEntrants } from '../tournament/entrants.ts';
import { causeOfFailure, causeOfForfeits, describeForfeits } from './causes.ts';
import { examine, unfinishedMarks } from './examiner.ts';
import { feedbackWriter } from './feedback/files.ts';
import { failedGrade, type Grade, isJudged, possiblePoints, totalPoints } from './gradescope.ts';
import { gamesInAll } from './marks.ts';
import { printMarksCsv } from './marks-csv.ts';
import { writePrivately } from './privacy.ts';
import type { ClassToMark, Marking, TakenClass } from './request.ts';

/** The CSV so far is written no more often, since doing so for each student takes time by the class's square. */
const CSV_EVERY_MS = 5000;

export async function markClass(
  marking: Marking,
  asked: ClassToMark | TakenClass,
): Promise<Map<string, Grade>> {
  const { game, tests, settings, file, reporter } = marking;
  const group = 'folder' in asked ? await take(marking, asked) : asked;
  const who: Partial<ClassToMark> = 'folder' in asked ? asked : {};
  const { column } = who;
  const handedIn = group.entrants.filter(({ isMissing }) => !isMissing).length;
  const possible = possiblePoints({ marks: unfinishedMarks(tests) });
  const gradebook =
    who.gradebook !== undefined && openGradebook(group, { path: who.gradebook, column }, possible, reporter);
  const giveFeedback =
    who.feedback === undefined ? undefined : feedbackWriter(marking, who.feedback, group.entrants);
  reporter.say(`${plural(handedIn, 'submission')}: ${plural(handedIn * gamesInAll(tests), 'game')}.`);

  // All first, so that a missing toolchain stops the marking before it has begun.
  const builds = await buildEntrants(game, group.entrants, settings, reporter);
  const entrants = group.entrants.map((entrant, index): ClassEntrant => ({ ...entrant, ...builds[index]! }));
  const present = entrants.filter(({ isMissing }) => !isMissing);
  const failures = present.map(({ failure }) => failure && causeOfFailure(failure));
  tellCommonFailure(failures, reporter);
  for (const { name, failure } of present) if (failure) reporter.say(`${name}: ${failure.reason}`);
  file?.enter(entrants);
  // A course keeps its file to itself.
  if ('folder' in asked) file?.tellKept(reporter);

  const grades = await markEach(marking, entrants, giveFeedback);
  const causes = present.map(({ name }) => causeOfForfeits(grades.get(name)!));
  tellCommonFailure(causes, reporter);
  for (const line of describeForfeits(grades)) reporter.say(line);
  // Also in a course, since marking again would otherwise repeat those forfeits.
  if (file && [...grades.values()].some(({ marks }) => marks.some((mark) => mark.missesALibrary))) {
    const kept = `Those games are kept in ${file.path}, so if you install it, remove that file before you mark again.`;
    reporter.say(`A bot imports something that is missing. ${kept}`);
  }
  const judged = [...grades].filter(([, grade]) => isJudged(grade));
  const points = new Map(judged.map(([name, grade]) => [name, totalPoints(grade)]));
  if (gradebook) writePrivately(who.gradebook, forExcel(gradebook(points)), settings);
  return grades;
}

async function take(marking: Marking, { folder, roster }: ClassToMark): Promise<Class> {
  const { game, kit, ownFiles, withheld, reporter } = marking;
  const group = await takeClass(game, { path: folder, roster, kit, ownFiles, withheld }, reporter);
  if (group.entrants.every(({ isMissing }) => isMissing)) throw fileError(folder, NO_SUBMISSIONS);
  return group;
}

async function markEach(
  marking: Marking,
  entrants: readonly ClassEntrant[],
  giveFeedback?: (entrant: ClassEntrant, grade: Grade) => void,
): Promise<Map<string, Grade>> {
  const { tests, settings, out, executor, deadline, file, reporter } = marking;
  const grades = new Map<string, Grade>();
  const inOrder = (): Map<string, Grade> =>
    new Map(entrants.flatMap(({ name }) => (grades.has(name) ? [[name, grades.get(name)!]] : [])));
  let writtenAt = -Infinity;
  const writeCsv = (): void => {
    writePrivately(out, forExcel(printMarksCsv(inOrder())), settings);
    writtenAt = performance.now();
  };
  const each = gamesInAll(tests);
  const markEntrant = async (entrant: ClassEntrant, advance: (count?: number) => void): Promise<void> => {
    const { name, bot, failure, ids, isLate, remarks = [], warnings = [] } = entrant;
    if (deadline.isOver) return;
    let unplayed = bot ? each - (file?.countKept(name) ?? 0) : 0;
    const onGame = (): void => {
      unplayed--;
      advance();
    };
    const grade = bot
      ? { marks: await examine(marking, { bot, kept: file?.gamesOf(name), onGame }) }
      : failedGrade(tests, failure!);
    // Another student's game met a fault, so this grade has gaps.
    if (deadline.isOver) return;
    advance(unplayed);
    grades.set(name, { ...grade, ids, isLate, remarks: [...remarks, ...warnings] });
    giveFeedback?.(entrant, grades.get(name)!);
    if (performance.now() - writtenAt >= CSV_EVERY_MS) writeCsv();
  };
  // Under --user all bots have one account, so one student's could end another's.
  const concurrency = settings.user === undefined ? executor.capacity + 1 : 1;
  const total = entrants.filter(({ bot }) => bot).length * each;
  const markAll = (advance: () => void): Promise<unknown> =>
    pMap(entrants, (entrant) => markEntrant(entrant, advance), { concurrency });
  await reporter
    .during('games', total, markAll, file?.countKept())
    .finally(() => grades.size > 0 && writeCsv());
  return inOrder();
}
