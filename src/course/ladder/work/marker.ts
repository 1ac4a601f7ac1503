// The work that uses the rubric, and the search for copies.

import { InputError, messageOf } from '../../../core/errors.ts';
import { plural } from '../../../core/text.ts';
import { deriveSecret } from '../../../system/secrets.ts';
import { fullPoints } from '../../marking/credit.ts';
import { Deadline } from '../../marking/deadline.ts';
import { type Grade, isJudged, possiblePoints, totalPoints } from '../../marking/gradescope.ts';
import { runMarking } from '../../marking/marking.ts';
import { printMarksCsv } from '../../marking/marks-csv.ts';
import type { MarkingRequest } from '../../marking/request.ts';
import { rulesOfRubric } from '../../marking/tests.ts';
import type { Reporter } from '../../reporter.ts';
import type { Findings } from '../../similar/findings.ts';
import { compareEntrants, trialSeeds } from '../../similar/similar.ts';
import { checkSoundness } from '../../tournament/soundness.ts';
import { basisOf, type Member, membersOf, testsKeyOf } from '../bots.ts';
import { type Course, checkDatabase } from '../course.ts';
import { undecided } from '../gradebook.ts';
import type { ReportKind } from '../store/reports.ts';
import type { Marks, TestResult } from '../views/types.ts';
import { lateWarning, refusedWarning } from '../warnings.ts';
import { reportToMake, untested } from './due.ts';
import type { Work } from './lanes.ts';

/** Few, as none of them hears until all are done. */
const TESTED_AT_ONCE = 4;
/** For each process. */
const MOST_BATCHES = 25;

/** Makes a report that the teacher has asked for, or else plays visible tests. */
export async function markAndCompare(work: Work): Promise<void> {
  for (let batches = 0; batches < MOST_BATCHES; batches++) {
    const kind = reportToMake(work.course);
    if (kind) return makeReport(work, kind);
    if (!(await playVisibleTests(work))) return;
  }
}

async function makeReport(work: Work, kind: ReportKind): Promise<void> {
  const { course } = work;
  const { store } = course;
  const { asked } = store.reports.headOf(kind);
  try {
    // The site may have been up for months.
    checkDatabase(course.folder);
    const { basis, students, counting, held } = store.look(() => ({
      basis: basisOf(course, kind),
      students: store.students.active(),
      counting: store.handIns.counting(course.cutoff()),
      held: undecided(course).filter(({ state }) => state === 'held'),
    }));
    if (counting.length === 0) throw new InputError('no hand-in has been accepted yet');
    if (kind === 'marks' && held.length > 0) {
      const what = `${plural(held.length, 'hand-in')} that would count could not be checked`;
      throw new InputError(`${what}; mend the cause, or set them aside on the teacher's page`);
    }
    const members = await membersOf(course, students, counting);
    if (kind === 'marks') store.reports.answer(kind, asked, basis, await mark(work, members));
    else store.reports.answer(kind, asked, basis, await compare(work, members));
    work.log(kind === 'marks' ? 'The class is marked.' : 'The bots are compared.');
  } catch (error) {
    // The teacher asks again, once the cause is mended.
    store.reports.fail(kind, asked, messageOf(error));
    work.logFault(`The ${kind === 'marks' ? 'marking' : 'comparison'} failed. The teacher's page says why.`);
  }
}

/** The rubric's own secret, or else one that stays the same all term. */
const secretOf = ({ store, settings }: Course): string =>
  settings.rubric?.secret ?? deriveSecret(store.get('secret'), 'rubric');

/** As `karst grade` would with the same rubric. */
function requestFor({ course, jobs }: Work, entrants: readonly Member[]): MarkingRequest {
  const { rubric } = course.settings;
  if (!rubric) throw new InputError('there is no rubric');
  return {
    game: rulesOfRubric(rubric, course.latest),
    rubric: { ...rubric, secret: secretOf(course) },
    settings: { sandbox: true, memoryLimitMb: rubric.memoryLimit, jobs },
    overrides: {},
    who: { entrants },
    deadline: new Deadline(),
  };
}

const resultsOf = ({ marks }: Grade): TestResult[] =>
  marks.map(({ test, points, output }) => ({ name: test.name, points, possible: fullPoints(test), output }));

async function mark(work: Work, members: readonly Member[]): Promise<Marks> {
  const { course } = work;
  checkSoundness(course.marksFile, { advice: 'remove it, and mark again' });
  const request = { ...requestFor(work, members), db: course.marksFile };
  const notes = course.settings.rubric?.secret
    ? []
    : [`To get these marks from karst grade, add this line to the rubric: secret: "${secretOf(course)}"`];
  // Not to the log, since they name students.
  const say = (line: string): unknown => notes.push(line);
  const grades = await runMarking(request, { ...work.reporter, say });
  const marked = members.flatMap(({ handIn }) => handIn ?? []);
  notes.unshift(
    ...[lateWarning(course), refusedWarning(course, marked)].filter((line) => line !== undefined),
  );
  const rows = members.map(({ student, name, handIn }) => {
    const grade = grades.get(name)!;
    const points = isJudged(grade) ? totalPoints(grade) : null;
    const error = grade.failure?.reason ?? null;
    return {
      student: student.id,
      name,
      version: handIn?.version ?? null,
      points,
      error,
      tests: resultsOf(grade),
    };
  });
  return { possible: possiblePoints([...grades.values()][0]!), rows, notes, csv: printMarksCsv(grades) };
}

const quietly = ({ during }: Reporter): Reporter => ({ during, say: () => {} });

function compare({ course, reporter, jobs }: Work, members: readonly Member[]): Promise<Findings> {
  const { setup, run, kit } = course.settings;
  const present = members.filter(({ isMissing }) => !isMissing);
  const how = { setup, settings: { ...run, jobs }, kit, seeds: trialSeeds(setup.game) };
  return compareEntrants(present, how, quietly(reporter));
}

/** False if there were none to play. */
async function playVisibleTests(work: Work): Promise<boolean> {
  const { course } = work;
  const { store } = course;
  const handIns = untested(course).slice(0, TESTED_AT_ONCE);
  if (handIns.length === 0) return false;
  const members = await membersOf(
    course,
    handIns.map(({ student }) => store.students.byId(student)!),
    handIns,
  );
  const [key, request] = store.look(() => [testsKeyOf(course), requestFor(work, members)] as const);
  if (key === undefined) return false;
  const grades = await runMarking({ ...request, isVisibleOnly: true }, quietly(work.reporter));
  store.change(() => {
    for (const { name, handIn } of members)
      store.handIns.setTests(handIn!.id, key, resultsOf(grades.get(name)!));
  });
  return true;
}
