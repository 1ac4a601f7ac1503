// Who is on the course, and their links.

import { InputError } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { formatTime } from '../../core/time-text.ts';
import { printCsv } from '../../system/csv.ts';
import { drawSecret } from '../../system/secrets.ts';
import type { Course } from './course.ts';
import { Refusal } from './refusal.ts';
import { keyOf } from './roster-sync.ts';
import { SETTINGS_FILE } from './settings.ts';
import type { Enrolled } from './store/students.ts';
import { parseDeadline } from './times.ts';

export const USUAL_PORT = 8080;

/** Adds a student, or gives `known` another name or id. Gives the student's number. */
export function enrol({ store }: Course, name: string, rosterId: string, known?: Enrolled): number {
  if (name === '') throw new InputError('A student needs a name.');
  if (printable(name + rosterId) !== name + rosterId)
    throw new InputError('A name or an id cannot hold control characters.');
  const identity = { key: keyOf({ name, ids: [rosterId] }), name, rosterId };
  return store.change(() => {
    const twin = store.students.byKey(identity.key);
    const state = twin?.isDropped ? 'was dropped, and can be taken back' : 'is on the course';
    if (twin && twin.id !== known?.id)
      throw new Refusal('conflict', `${twin.name} has this ${rosterId ? 'id' : 'name'} and ${state}.`);
    store.remember(
      known ? `${known.name} (${known.rosterId}) became ${name} (${rosterId}).` : `${name} was added.`,
    );
    if (known) store.students.identify(known.id, identity);
    return known?.id ?? store.students.add(identity);
  });
}

/** Nothing of a dropped student's is deleted. */
export function setDropped({ store }: Course, { id, name }: Enrolled, isDropped: boolean): void {
  store.change(() => {
    store.students.setDropped(id, isDropped);
    store.remember(`${name} was ${isDropped ? 'dropped' : 'taken back'}.`);
  });
}

/** Null takes an extension back. */
export function extend({ store, settings }: Course, { id, name }: Enrolled, text: string | null): void {
  const { deadline, timeZone } = settings;
  const until = text === null ? null : parseDeadline(text, timeZone);
  if (until !== null && deadline === undefined)
    throw new Refusal('conflict', `There is no deadline to extend. Set one in ${SETTINGS_FILE}.`);
  if (until !== null && until <= deadline!)
    throw new InputError(`An extension must end after the deadline, ${formatTime(deadline!, timeZone)}.`);
  store.change(() => {
    store.students.extend(id, until);
    store.remember(
      until ? `${name} got until ${formatTime(until, timeZone)}.` : `${name} has no extension any more.`,
    );
  });
}

/** Without a student, it is the teacher's own. */
export function replaceLink({ store }: Course, student?: Enrolled): void {
  store.change(() => {
    if (student) store.students.replaceLink(student.id);
    else store.set('teacher_link', drawSecret());
    store.remember(`${student?.name ?? 'The teacher'} got a new link.`);
  });
}

/** Where links lead unless the teacher says otherwise. */
export function usualBase({ settings, store }: Course): string {
  return settings.url ?? store.get('address') ?? `http://127.0.0.1:${USUAL_PORT}/`;
}

/** The secret follows the #, which a browser sends to no server and puts in no referrer. */
export function teacherLink({ store }: Course, base: string): string {
  return `${base}#/course/teacher/${store.get('teacher_link')}`;
}

export function printLinks({ store }: Course, base: string): string {
  const rows = store.students
    .active()
    .map(({ name, rosterId, pseudonym, link }) => [name, rosterId, pseudonym, `${base}#/course/me/${link}`]);
  return printCsv([['name', 'id', 'pseudonym', 'link'], ...rows]);
}
