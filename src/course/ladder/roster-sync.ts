import { basename } from 'node:path';
import { fileError, quote } from '../../core/errors.ts';
import { lostLetterWarnings, plural } from '../../core/text.ts';
import { allNames } from '../class/overview.ts';
import { parseRoster, type Student } from '../class/roster.ts';
import { plainId, squeezed } from '../class/roster-index.ts';
import type { Course } from './course.ts';
import { pack } from './store/files.ts';
import type { Enrolled } from './store/students.ts';

/** By the id alone, or by the name for one who has none. A guess could give one student another's mark. */
export function keyOf({ name, ids: [id] }: Pick<Student, 'name' | 'ids'>): string {
  return id ? `id ${plainId(id)}` : `name ${squeezed(name)}`;
}

/** Adds those whom the course lacks, and keeps the file as the gradebook to fill in. Gives lines for the teacher. */
export async function takeRoster({ store }: Course, path: string, bytes: Buffer): Promise<string[]> {
  const listed = byKey(path, parseRoster(path, bytes).students);
  const packed = await pack(bytes);
  return store.change(() => {
    const known = new Map(store.students.all().map((student) => [student.key, student]));
    const absent = new Set(store.students.active().filter(({ key }) => !listed.has(key)));
    const [added, changed, dropped]: [string[], string[], string[]] = [[], [], []];
    for (const [key, student] of listed) {
      const now = { key, name: student.name, rosterId: student.ids[0] ?? '' };
      const before = known.get(key) ?? underFormerId(path, student, absent);
      if (!before) {
        store.students.add(now);
        added.push(now.name);
        continue;
      }
      absent.delete(before);
      if (before.isDropped) dropped.push(now.name);
      if (before.name === now.name && before.key === key) continue;
      // A spreadsheet may have dropped the zeros of the same id.
      store.students.identify(before.id, before.key === key ? { ...now, rosterId: before.rosterId } : now);
      const [was, is] = before.key === key ? [before.name, now.name] : [before.rosterId, now.rosterId];
      changed.push(`The ${before.key === key ? 'name' : 'id'} ${quote(was)} is now ${quote(is)}.`);
    }
    store.set('roster', store.files.keep(packed));
    store.set('roster_name', basename(path));
    const lists = {
      Added: known.size > 0 ? added : [],
      'Not in this file, and still on the course': [...absent].map(({ name }) => name),
      'In this file, and still dropped': dropped,
    };
    const lines = [
      `Read ${plural(listed.size, 'student')} from ${basename(path)}.`,
      ...changed,
      ...Object.entries(lists).flatMap(([title, names]) =>
        names.length > 0 ? `${title}: ${allNames(names)}.` : [],
      ),
      ...lostLetterWarnings(
        path,
        [...listed.values()].map(({ name, ids }) => [name, ids]),
      ),
    ];
    store.remember(lines.join(' '));
    return lines;
  });
}

function byKey(path: string, students: readonly Student[]): Map<string, Student> {
  const listed = new Map<string, Student>();
  for (const student of students) {
    const twin = listed.get(keyOf(student));
    if (twin) {
      const cause = `${quote(student.name)} cannot be told from the student in line ${twin.rows[0]!.line}`;
      throw fileError(
        path,
        `${cause}; give each an id that differs by more than leading zeros`,
        student.rows[0],
      );
    }
    listed.set(keyOf(student), student);
  }
  return listed;
}

/** One of the same name who is not in the file. Their id must be among this row's, as when an email stood in for it. */
function underFormerId(path: string, student: Student, absent: ReadonlySet<Enrolled>): Enrolled | undefined {
  const namesakes = [...absent].filter(({ name }) => squeezed(name) === squeezed(student.name));
  const same = namesakes.find(({ rosterId }) => student.ids.map(plainId).includes(plainId(rosterId)));
  if (same || namesakes.length === 0) return same;
  const cause = `${quote(student.name)} is on the course under another id, ${quote(namesakes[0]!.rosterId)}`;
  const advice =
    'if that is the same student, change the id on their page, and otherwise add this one by hand';
  throw fileError(path, `${cause}; ${advice}. Then give this file again`, student.rows[0]);
}
