// What one student may see. The teacher sees the same of each, and the machine's faults too.

import { KIB } from '../../../core/limits.ts';
import { decodeText } from '../../../core/text.ts';
import { unpackBundle } from '../../../programs/bundle.ts';
import { testsKeyOf } from '../bots.ts';
import type { Course } from '../course.ts';
import { closure, handInsLeft, refusalOf } from '../intake.ts';
import type { HandIn } from '../store/hand-ins.ts';
import type { Enrolled } from '../store/students.ts';
import { infoOf } from './public.ts';
import type { ShownFile, StudentView, VersionRow, VersionView } from './types.ts';

const SHOWN = { files: 200, bytesEach: 256 * KIB, bytesInAll: 2048 * KIB };
/** As `failureOf` words a toolchain that the machine lacks. */
const MISSING_TOOL = / (needs "[\w.+-]{1,40}")/;

export function studentView(course: Course, student: Enrolled): StudentView {
  const { store, settings } = course;
  const now = Date.now();
  return store.look(() => {
    const counting = countingOf(course, student);
    return {
      name: student.name,
      pseudonym: student.pseudonym,
      course: infoOf(course),
      deadline: course.deadlineOf(student) ?? null,
      refusal: refusalOf(course, student, now)?.message ?? null,
      isClosed: closure(course, student, now) !== undefined,
      handInsLeft: handInsLeft(course, student, now),
      uploadBytes: settings.uploadBytes,
      hasKit: settings.kit !== undefined,
      versions: store.handIns.of(student.id).map((one) => ({
        ...rowOf(one),
        counts: one.id === counting?.id,
        isLate: isLate(course, student, one),
      })),
      placings: store.rounds.placingsOf(student.id),
    };
  });
}

const countingOf = (course: Course, { id }: Enrolled): HandIn | undefined =>
  course.store.handIns.counting(course.cutoff(), [], id)[0];

const isLate = (course: Course, student: Enrolled, { at }: HandIn): boolean =>
  at > (course.deadlineOf(student) ?? Infinity);

export function rowOf(handIn: HandIn): Omit<VersionRow, 'counts' | 'isLate'> {
  const { version, at, name, bytes, state, summary } = handIn;
  return { version, at, name, bytes, state, summary: state === 'held' ? whyHeld(summary) : summary };
}

/** Not in the machine's own words, which may name its files. */
function whyHeld(fault: string): string {
  const need = MISSING_TOOL.exec(fault)?.[1];
  const why = need ? `It ${need}, which the server lacks` : 'The server had a fault, which is not your doing';
  return `${why}. It is kept and will be tried again, and your teacher can see this.`;
}

export function versionView(course: Course, student: Enrolled, { version }: HandIn): VersionView {
  const { store } = course;
  return store.look(() => {
    const handIn = store.handIns.find(student.id, version)!;
    const counting = countingOf(course, student);
    const counts = handIn.id === counting?.id;
    const { report, tests } = store.handIns.details(handIn.id);
    const key = testsKeyOf(course);
    const isBefore = ({ id, state }: HandIn): boolean => id < handIn.id && state === 'waiting';
    return {
      ...rowOf(handIn),
      counts,
      isLate: isLate(course, student, handIn),
      counting: counting?.version ?? null,
      ahead: handIn.state === 'waiting' ? store.handIns.unchecked().filter(isBefore).length : 0,
      check: report,
      // Those of an earlier rubric are withheld, as the teacher may have hidden one since.
      tests: handIn.testsKey === key ? tests : counts && key !== undefined ? 'coming' : null,
    };
  });
}

/** Those that play, which may lack some of the upload's and have some of a starter's. */
export async function filesOf({ store }: Course, { bot }: HandIn): Promise<ShownFile[]> {
  const files = bot === null ? [] : unpackBundle(await store.files.read(bot));
  let room = SHOWN.bytesInAll;
  return files.slice(0, SHOWN.files).map(({ name, content }) => {
    const text = content.length <= Math.min(room, SHOWN.bytesEach) ? decodeText(content) : '\0';
    if (text.includes('\0')) return { name, bytes: content.length, text: null };
    room -= content.length;
    return { name, bytes: content.length, text };
  });
}
