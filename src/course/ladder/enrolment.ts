// Who is on the course, and their links.

import { basename } from 'node:path';
import { fileError, InputError, quote } from '../../core/errors.ts';
import { lostLetterWarnings, plural, printable } from '../../core/text.ts';
import { formatTime } from '../../core/time-text.ts';
import { printCsv } from '../../system/csv.ts';
import { drawSecret } from '../../system/secrets.ts';
import { allNames } from '../class/overview.ts';
import { parseRoster, type Student } from '../class/roster.ts';
import { plainId, squeezed } from '../class/roster-index.ts';
import type { Course } from './course.ts';
import { Refusal } from './refusal.ts';
import { SETTINGS_FILE } from './settings.ts';
import { pack } from './store/files.ts';
import type { Enrolled } from './store/students.ts';
import { parseDeadline } from './times.ts';

export const USUAL_PORT = 8080;

/** By the id alone, or by the name for one who has none. A guess could give one student another's mark. */
export function keyOf({ name, ids: [id] }: Pick<Student, 'name' | 'ids'>): string {
  return id ? `id ${plainId(id)}` : `name ${squeezed(name)}`;
}

/** Adds those whom the course lacks, and keeps the file as the gradebook to fill in. Gives lines for the teacher. */
export async function takeRoster({ store }: Course, path: string, bytes: Buffer): Promise<string[]> {
  const { students: listed } = parseRoster(path, bytes);
  const keys = new Map<string, Student>();
  for (const student of listed) {
    const twin = keys.get(keyOf(student));
    if (twin) {
      const cause = `${quote(student.name)} cannot be told from the student in line ${twin.rows[0]!.line}`;
      throw fileError(path, `${cause}; give each an id of their own`, student.rows[0]);
    }
    keys.set(keyOf(student), student);
  }
  const packed = await pack(bytes);
  return store.change(() => {
    const known = new Map(store.students.all().map((student) => [student.key, student]));
    const absent = store.students.active().filter(({ key }) => !keys.has(key));
    const added = listed.filter((student) => !known.has(keyOf(student)));
    const double = added.find(({ name }) => absent.some((other) => squeezed(other.name) === squeezed(name)));
    if (double) {
      const cause = `${quote(double.name)} is on the course under another id; give a roster with the same kind of ids as before, or drop that student first`;
      throw fileError(path, cause, double.rows[0]);
    }
    const renamed: string[] = [];
    for (const [key, { name, ids }] of keys) {
      const before = known.get(key);
      if (!before) store.students.add({ key, name, rosterId: ids[0] ?? '' });
      if (!before || before.name === name) continue;
      store.students.rename(before.id, name);
      renamed.push(`${before.name} to ${name}`);
    }
    store.set('roster', store.files.keep(packed));
    store.set('roster_name', basename(path));
    const lists = {
      Added: known.size > 0 ? added.map(({ name }) => name) : [],
      'Renamed, going by the id': renamed,
      'Not in this file, and still on the course': absent.map(({ name }) => name),
      'In this file, and still dropped': [...known.values()].flatMap(({ key, name, isDropped }) =>
        isDropped && keys.has(key) ? name : [],
      ),
    };
    const lines = [
      `Read ${plural(listed.length, 'student')} from ${basename(path)}.`,
      ...Object.entries(lists).flatMap(([title, names]) =>
        names.length > 0 ? `${title}: ${allNames(names)}.` : [],
      ),
      ...lostLetterWarnings(
        path,
        listed.map(({ name, ids }) => [name, ids]),
      ),
    ];
    store.remember(lines.join(' '));
    return lines;
  });
}

/** Gives the student's number. */
export function addStudent({ store }: Course, name: string, rosterId: string): number {
  if (name === '') throw new InputError('A student needs a name.');
  if (printable(name + rosterId) !== name + rosterId)
    throw new InputError('A name or an id cannot hold control characters.');
  const key = keyOf({ name, ids: [rosterId] });
  return store.change(() => {
    const twin = store.students.byKey(key);
    const state = twin?.isDropped ? 'was dropped, and can be taken back' : 'is on the course';
    if (twin)
      throw new Refusal('conflict', `${twin.name} has this ${rosterId ? 'id' : 'name'} and ${state}.`);
    store.remember(`${name} was added.`);
    return store.students.add({ key, name, rosterId });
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
