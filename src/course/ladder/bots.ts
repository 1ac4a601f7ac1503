// From a course's hand-ins to the entrants of a tournament, a marking or a comparison.

import { sha256Hex } from '../../core/hash.ts';
import { unpackBundle } from '../../programs/bundle.ts';
import type { StoredBot } from '../../programs/stored-bot.ts';
import { storeSubmission } from '../../programs/submission-store.ts';
import { type ClassEntrant, distinctNames, NOTHING_HANDED_IN } from '../class/class.ts';
import type { Course } from './course.ts';
import type { HandIn } from './store/hand-ins.ts';
import type { ReportKind } from './store/reports.ts';
import type { Enrolled } from './store/students.ts';

/** Puts its files into the file store, which can have them from the course again if it loses them. */
export async function storedBot(
  { store }: Course,
  name: string,
  { bot, entry }: Pick<HandIn, 'bot' | 'entry'>,
): Promise<StoredBot> {
  return { name, entry, hash: await storeSubmission(async () => unpackBundle(await store.files.read(bot!))) };
}

export interface Member extends ClassEntrant {
  readonly student: Enrolled;
  readonly handIn?: HandIn;
}

/** These students under their real names, each with the bot that counts or the reason why there is none. */
export async function membersOf(
  course: Course,
  students: readonly Enrolled[],
  counting: readonly HandIn[],
): Promise<Member[]> {
  const people = students.map(({ name, rosterId }) => ({ name, ids: rosterId === '' ? [] : [rosterId] }));
  const names = distinctNames(
    people,
    course.latest.bots.map(({ name }) => name),
  );
  const members: Member[] = [];
  for (const [index, student] of students.entries()) {
    const [name, handIn] = [names[index]!, counting.find((one) => one.student === student.id)];
    const known = {
      student,
      handIn,
      ids: people[index]!.ids,
      isLate: false,
      isMissing: !handIn,
      students: [],
    };
    if (handIn) members.push({ ...known, ...(await storedBot(course, name, handIn)) });
    else members.push({ ...known, name, hash: '', entry: '', failure: { reason: lackOf(course, student) } });
  }
  return members;
}

function lackOf({ store }: Course, { id }: Enrolled): string {
  const handIns = store.handIns.of(id);
  if (handIns.length === 0) return NOTHING_HANDED_IN;
  return handIns.some(({ state }) => state === 'accepted')
    ? 'no hand-in was accepted in time'
    : 'no hand-in was accepted';
}

/** Differs once a report of this kind would be made from other bots, students or tests. */
export function basisOf(course: Course, kind: ReportKind): string {
  const { store, settings } = course;
  const bots = store.handIns.counting(course.cutoff()).map(({ id }) => id);
  const students = store.students.active().map(({ id, key }) => [id, key]);
  return sha256Hex(JSON.stringify(kind === 'marks' ? [bots, students, settings.rubric?.text] : bots));
}

/** Stands for the visible tests. Undefined if there are none. */
export function testsKeyOf({ settings: { rubric } }: Course): string | undefined {
  const isVisible = rubric?.tests.some(
    ({ visibility = rubric.visibility ?? 'visible' }) => visibility === 'visible',
  );
  return isVisible ? sha256Hex(rubric!.text) : undefined;
}
