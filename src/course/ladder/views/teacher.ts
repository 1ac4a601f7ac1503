import { plural } from '../../../core/text.ts';
import { commonFailure } from '../../class/common-failure.ts';
import { basisOf } from '../bots.ts';
import type { Course } from '../course.ts';
import type { Edits } from '../edits.ts';
import { areMarksStale } from '../gradebook.ts';
import type { HandIn } from '../store/hand-ins.ts';
import type { ReportKind } from '../store/reports.ts';
import { awaitedBy } from '../timetable.ts';
import { lateWarning, staleFinalWarning } from '../warnings.ts';
import type { Supervisor } from '../work/supervisor.ts';
import { infoOf, standingsOf } from './public.ts';
import { rowOf } from './student.ts';
import type { ReportState, RoundView, StudentRow, TeacherView } from './types.ts';

/** What the site knows and the database does not. */
export interface Upkeep {
  readonly edits: Pick<Edits, 'fault' | 'warnings'>;
  readonly supervisor: Pick<Supervisor, 'statusOf'>;
  /** The last fault of the site's own, such as a full disk. */
  readonly trouble?: string;
}

export function teacherView(course: Course, { edits, supervisor, trouble }: Upkeep): TeacherView {
  const { store, settings } = course;
  return store.look(() => {
    const students = studentRows(course);
    const lanes = {
      checks: supervisor.statusOf('checks'),
      rounds: supervisor.statusOf('rounds'),
      marks: supervisor.statusOf('marks'),
    };
    const handedIn = students.flatMap(({ latest, isDropped }) => (isDropped ? [] : (latest ?? [])));
    const alerts = [
      ...[trouble, edits.fault, ...edits.warnings],
      ...Object.values(lanes).map(({ fault }) => fault?.text),
      ...[heldUp(course), lateWarning(course), staleFinalWarning(course)],
      commonFailure(handedIn.map(({ state, summary }) => (state === 'rejected' ? summary : undefined))),
    ];
    const held = store.handIns.unchecked().filter(({ state }) => state === 'held');
    return {
      ...{ students, lanes, course: infoOf(course), url: settings.url ?? null },
      hasRubric: settings.rubric !== undefined,
      alerts: alerts.filter((alert) => alert !== undefined),
      held: held.map(({ student, version, summary }) => ({ student, version, fault: summary })),
      rounds: store.rounds.all(),
      reports: { marks: stateOf(course, 'marks'), similar: stateOf(course, 'similar') },
      history: store.history(),
    };
  });
}

/** Why the next round cannot begin without the teacher, if that is so. */
export function heldUp(course: Course): string | undefined {
  const [round] = course.store.rounds.open();
  const held = round ? awaitedBy(course, round).filter(({ state }) => state === 'held') : [];
  if (held.length === 0) return undefined;
  const what = `The final waits for ${plural(held.length, 'hand-in')} that could not be checked (${held[0]!.summary})`;
  return `${what}. Mend the cause, or set the hand-in aside on the teacher's page.`;
}

function studentRows(course: Course): StudentRow[] {
  const { store } = course;
  const byStudent = (handIns: readonly HandIn[]): Map<number, HandIn> =>
    new Map(handIns.map((handIn) => [handIn.student, handIn]));
  const latest = byStudent(store.handIns.latestOfEach());
  const counting = byStudent(store.handIns.counting(course.cutoff()));
  const ranks = store.rounds.ranksIn(store.rounds.lastDone()?.number ?? 0);
  return store.students.all().map(({ key: _, isDropped, ...student }) => {
    const last = latest.get(student.id);
    return {
      ...student,
      isDropped: isDropped === 1,
      latest: last ? { ...rowOf(last), summary: last.summary } : null,
      counting: counting.get(student.id)?.version ?? null,
      rank: ranks.get(student.id) ?? null,
    };
  });
}

function stateOf(course: Course, kind: ReportKind): ReportState {
  const { asked, answered, madeAt, basis, error } = course.store.reports.headOf(kind);
  const isStale =
    madeAt !== null && (kind === 'marks' ? areMarksStale(course) : basis !== basisOf(course, kind));
  return { isComing: asked > answered, madeAt, isStale, error };
}

export function roundView(course: Course, number: number): RoundView {
  const standings = standingsOf(course, number);
  const failed = number === 0 ? [] : course.store.rounds.summaryOf(number).failed;
  return { ...standings, failed: failed.map(({ entrant, reason }) => ({ entrant, reason })) };
}
