import { quote } from '../../core/errors.ts';
import { forExcel } from '../../system/csv.ts';
import type { ClassEntrant } from '../class/class.ts';
import { openGradebook } from '../class/gradebook.ts';
import { findColumn } from '../class/gradebook-column.ts';
import { allNames } from '../class/overview.ts';
import { parseRoster, type Roster } from '../class/roster.ts';
import { basisOf } from './bots.ts';
import type { Course } from './course.ts';
import { Refusal } from './refusal.ts';
import { keyOf } from './roster-sync.ts';
import { SETTINGS_FILE } from './settings.ts';
import type { HandIn } from './store/hand-ins.ts';
import type { FilledGradebook, Marks } from './views/types.ts';

/** The hand-ins that would count if they were accepted, and have yet to be checked. */
export function undecided(course: Course): HandIn[] {
  return course.store.handIns.undecided(course.cutoff());
}

export function askMarks({ store, settings }: Course): void {
  if (!settings.rubric)
    throw new Refusal('conflict', `There is no rubric to mark by. Name one in ${SETTINGS_FILE}.`);
  store.reports.ask('marks');
}

/** Only marks of the bots that count now, by the rubric that is in force, ever leave as a file. */
export function currentMarks(course: Course): Marks {
  const { store } = course;
  return store.look(() => {
    const marks = store.reports.bodyOf('marks');
    if (!marks) throw new Refusal('conflict', 'The class has not been marked yet.');
    if (areMarksStale(course))
      throw new Refusal(
        'conflict',
        'Bots, students or the rubric have changed since the marking. Mark again first.',
      );
    return marks;
  });
}

export function areMarksStale(course: Course): boolean {
  return (
    course.store.reports.headOf('marks').basis !== basisOf(course, 'marks') || undecided(course).length > 0
  );
}

async function storedRoster({ store }: Course): Promise<Roster> {
  return parseRoster(store.get('roster_name'), await store.files.read(store.get('roster')));
}

/** Before a marking, so that nobody waits for it in vain. */
export async function checkColumn(course: Course, column?: string): Promise<void> {
  findColumn(await storedRoster(course), column);
}

/** The roster that the course was last given, with the marks filled in. */
export async function fillGradebook(course: Course, column?: string): Promise<FilledGradebook> {
  const { store } = course;
  const marks = currentMarks(course);
  const roster = await storedRoster(course);
  const { path } = roster;
  const listed = new Map(roster.students.map((student) => [keyOf(student), student]));
  const entrants = marks.rows.map(({ student, name }): ClassEntrant => {
    const students = [listed.get(store.students.byId(student)!.key) ?? []].flat();
    return { name, students, ids: [], hash: '', entry: '', isLate: false, isMissing: false };
  });
  const notes: string[] = [];
  const fill = openGradebook({ entrants, roster }, { path, column }, marks.possible, {
    say: (line) => notes.push(line),
  });
  const csv = fill(
    new Map(marks.rows.flatMap(({ name, points }) => (points === null ? [] : [[name, points]]))),
  );
  const unlisted = entrants.filter(({ students }) => students.length === 0).map(({ name }) => name);
  if (unlisted.length > 0)
    notes.push(
      `${quote(path)} has no row, and so no mark, for ${allNames(unlisted)}. Give the course a newer roster.`,
    );
  return { name: `${path.replace(/\.\w+$/, '')}-marked.csv`, csv: forExcel(csv), notes };
}
