// What a change of the deadline, of an extension or of the class leaves behind, for the teacher to know.

import { listOf, quote } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import type { Course } from './course.ts';
import type { HandIn } from './store/hand-ins.ts';

/** Without names for a log. */
export function lateWarning(course: Course, hasNames = true): string | undefined {
  const { handIns, students } = course.store;
  const counting = new Set(handIns.counting(course.cutoff()).map(({ id }) => id));
  const late = handIns
    .counting({ ...course.cutoff(), deadline: undefined })
    .filter(({ id }) => !counting.has(id));
  if (late.length === 0) return undefined;
  const names = late.map(
    ({ student, version }) => `${quote(students.byId(student)!.name)} (version ${version})`,
  );
  const who = plural(late.length, 'student has', 'students have');
  const what =
    'an accepted version that does not count, as it was handed in or chosen after what is now their deadline';
  return `${who} ${what}${hasNames ? `: ${listOf(names, 'and')}` : ''}.`;
}

/** The teacher may know the cause for the machine's, such as a library that it lacks. */
export function refusedWarning({ store }: Course, marked: readonly HandIn[]): string | undefined {
  const names = marked.flatMap(({ student, version }) => {
    const latest = store.handIns.of(student).reduce((a, b) => (a.version > b.version ? a : b));
    const versions = `version ${version}, and not ${latest.version}`;
    return latest.state === 'rejected' ? `${quote(store.students.byId(student)!.name)} (${versions})` : [];
  });
  if (names.length === 0) return undefined;
  return `Marked by an earlier version, since the latest was not accepted: ${listOf(names, 'and')}.`;
}

export function staleFinalWarning(course: Course): string | undefined {
  const { rounds, handIns } = course.store;
  const last = rounds.lastDone();
  // Before the last deadline another final is to come anyway.
  if (!last?.isFinal || last.askedAt <= (course.closesAt ?? 0) || rounds.open().length > 0) return undefined;
  if (handIns.areInRound(last.number, handIns.counting(course.cutoff()))) return undefined;
  return 'The final was played with other bots than those that count now. Play the final again if its standings should follow.';
}
