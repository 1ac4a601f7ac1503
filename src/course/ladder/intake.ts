// Taking hand-ins and choices, within the deadline and the limits.

import { InputError } from '../../core/errors.ts';
import { formatBytes } from '../../core/limits.ts';
import { plural, printable } from '../../core/text.ts';
import { formatTime } from '../../core/time-text.ts';
import type { Course } from './course.ts';
import { Refusal } from './refusal.ts';
import { pack } from './store/files.ts';
import type { HandIn } from './store/hand-ins.ts';
import type { Enrolled } from './store/students.ts';
import { dayOf } from './times.ts';

/** For each student. */
export const INTAKE_LIMITS = {
  unchecked: 5,
  /** A day, of those that do not use up the day's hand-ins. */
  rejected: 100,
  /** A day, as so many of the largest. */
  fullUploads: 25,
  nameBytes: 200,
} as const;

/** Longer than any day, with a change of the clocks. */
const TWO_DAYS_MS = 48 * 3600 * 1000;

interface Upload {
  /** A source file's, or an archive's. */
  readonly name: string;
  readonly content: Buffer;
  readonly request?: string;
}

function todays({ store, settings }: Course, student: Enrolled, now: number): HandIn[] {
  const today = dayOf(now, settings.timeZone);
  return store.handIns
    .since(student.id, now - TWO_DAYS_MS)
    .filter(({ at }) => dayOf(at, settings.timeZone) === today);
}

const usesOneUp = ({ state }: HandIn): boolean => state !== 'rejected' && state !== 'held';

export function handInsLeft(course: Course, student: Enrolled, now: number): number {
  return Math.max(0, course.settings.handInsADay - todays(course, student, now).filter(usesOneUp).length);
}

export function closure(course: Course, student: Enrolled, now: number): Refusal | undefined {
  const deadline = course.deadlineOf(student);
  if (deadline === undefined || now <= deadline) return undefined;
  const when = formatTime(deadline, course.settings.timeZone);
  return new Refusal('closed', `The deadline was ${when}. Only your teacher can give you more time.`);
}

export const tooLarge = (limit: number): Refusal =>
  new Refusal('size', `That is too large: the limit for a hand-in is ${formatBytes(limit)}.`);

/** Why a hand-in of this size would not be taken now. */
export function refusalOf(course: Course, student: Enrolled, now: number, bytes = 0): Refusal | undefined {
  const { uploadBytes, handInsADay, timeZone } = course.settings;
  const closed = closure(course, student, now);
  if (closed) return closed;
  if (bytes > uploadBytes) return tooLarge(uploadBytes);
  const today = todays(course, student, now);
  const used = today.filter(usesOneUp);
  const spent = (what: string): Refusal =>
    new Refusal('rate', `You have ${what}. There are more after midnight, ${timeZone} time.`);
  const isUnchecked = ({ state }: HandIn): boolean => state === 'waiting' || state === 'checking';
  const unchecked = used.filter(isUnchecked).length;
  if (unchecked >= INTAKE_LIMITS.unchecked || (unchecked > 0 && used.length >= handInsADay))
    return new Refusal('rate', 'Wait until your earlier hand-ins have been checked.');
  if (used.length >= handInsADay) return spent(`used today's ${plural(handInsADay, 'hand-in')}`);
  if (today.length - used.length >= INTAKE_LIMITS.rejected)
    return spent(`made ${INTAKE_LIMITS.rejected} hand-ins today that could not play`);
  const budget = INTAKE_LIMITS.fullUploads * uploadBytes;
  if (today.reduce((sum, earlier) => sum + earlier.bytes, bytes) > budget)
    return spent(`used today's ${formatBytes(budget)} of hand-ins`);
  return undefined;
}

export function checkUploadName(name: string): void {
  const isPlain = printable(name) === name && !/[/\\]|^\.*$|^[a-z]:/i.test(name);
  if (!isPlain || Buffer.byteLength(name) > INTAKE_LIMITS.nameBytes)
    throw new InputError('A hand-in needs the plain name of its file, such as bot.py or bot.zip.');
}

/** Once this has returned, the hand-in is on the disk. One that is sent again with the same `request` is stored once. */
export async function receive(
  course: Course,
  sender: Enrolled,
  { name, content, request }: Upload,
): Promise<HandIn> {
  const { store } = course;
  checkUploadName(name);
  if (content.length === 0) throw new InputError(`${name} is empty.`);
  const packed = await pack(content);
  return store.change(() => {
    // The teacher may have replaced the link during the upload.
    const student = store.students.byLink(sender.link);
    if (!student) throw new Refusal('stranger', 'This link no longer works.');
    const earlier = request === undefined ? undefined : store.handIns.byRequest(student.id, request);
    if (earlier?.upload === packed.hash) return earlier;
    if (earlier) throw new Refusal('conflict', 'That Idempotency-Key was sent with another file.');
    // Read inside the transaction, so that a round which is asked for later cannot miss it.
    const at = Date.now();
    const refusal = refusalOf(course, student, at, packed.bytes);
    if (refusal) throw refusal;
    const upload = store.files.keep(packed);
    return store.handIns.add({ student: student.id, at, name, bytes: packed.bytes, upload }, request ?? null);
  });
}

export function versionOf({ store }: Course, student: Enrolled, version: number): HandIn {
  const handIn = store.handIns.find(student.id, version);
  if (!handIn) throw new Refusal('unknown', `There is no version ${version}.`);
  return handIn;
}

/** Makes an earlier version the one that counts, until the next is accepted. */
export function choose(course: Course, student: Enrolled, version: number): void {
  const { store } = course;
  store.change(() => {
    const now = Date.now();
    const closed = closure(course, student, now);
    if (closed) throw closed;
    const handIn = versionOf(course, student, version);
    if (handIn.state !== 'accepted')
      throw new Refusal('conflict', `Version ${version} has not been accepted, so it cannot count.`);
    store.handIns.choose(handIn, now);
  });
}

/** The teacher gives up on one that the machine cannot check, so that the final and the marks need not wait for it. */
export function setAside(course: Course, student: Enrolled, version: number): void {
  const { store } = course;
  store.change(() => {
    const { id, state } = versionOf(course, student, version);
    if (state === 'accepted' || state === 'rejected')
      throw new Refusal('conflict', `Version ${version} has been checked already.`);
    store.handIns.setState(id, 'rejected', 'It could not be checked, and your teacher has set it aside.');
    store.remember(`Version ${version} of ${student.name} could not be checked, and was set aside.`);
  });
}
