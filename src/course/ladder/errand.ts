// Work that a command asks for and waits for. The site does it if that is up, and else the command itself.

import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, MachineError } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import type { Reporter } from '../reporter.ts';
import { tryLock } from '../tournament/lock.ts';
import type { Course } from './course.ts';
import { askMarks, currentMarks } from './gradebook.ts';
import { askRound } from './timetable.ts';
import { heldUp } from './views/teacher.ts';
import type { LaneName, Marks } from './views/types.ts';
import type { Machine } from './work/lanes.ts';
import { Supervisor } from './work/supervisor.ts';

const LOOK_MS = 250;
const SITE_LOCK = 'site.lock';
/** A command holds the site's lock for a moment to see whether the site is up. */
const LOCK_TRIES = 10;

/** Gives the function that lets the lock go. */
export async function lockSite(course: Course): Promise<() => void> {
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    const unlock = tryLock(course.pathOf(SITE_LOCK));
    if (unlock) return unlock;
    await sleep(LOOK_MS / 2);
  }
  throw new InputError(`${course.folder}: another karst course serve is running on this course`);
}

function isSiteUp(course: Course): boolean {
  const unlock = tryLock(course.pathOf(SITE_LOCK));
  unlock?.();
  return unlock === undefined;
}

/** Gives the round's number, once it is done. */
export async function playRoundNow(
  course: Course,
  isFinal: boolean,
  machine: Machine,
  reporter: Reporter,
): Promise<number> {
  const { rounds } = course.store;
  const number = askRound(course, isFinal);
  await waitFor(course, 'rounds', machine, reporter, () => {
    const { state, games } = rounds.find(number)!;
    if (state === 'stopped')
      throw new MachineError(`round ${number} was stopped, or too few of its bots can play`);
    const cause = heldUp(course);
    if (cause !== undefined && course.store.handIns.due(Date.now()).length === 0)
      throw new MachineError(cause);
    return state === 'done' && games > 0;
  });
  const held = course.store.handIns.undecided(course.cutoff(rounds.find(number)!.askedAt), ['held']);
  if (held.length > 0) {
    const what = `The round went without ${plural(held.length, 'hand-in')} that could not be checked`;
    reporter.say(`${what}: ${held[0]!.summary}`);
  }
  return number;
}

export async function markNow(course: Course, machine: Machine, reporter: Reporter): Promise<Marks> {
  const { reports } = course.store;
  askMarks(course);
  if (reports.isWanted('similar'))
    reporter.say('The bots are being compared too, and its progress may show first.');
  await waitFor(course, 'marks', machine, reporter, () => !reports.isWanted('marks'));
  const { error } = reports.headOf('marks');
  if (error !== null) throw new MachineError(`cannot mark the class: ${error}`);
  return currentMarks(course);
}

async function waitFor(
  course: Course,
  lane: LaneName,
  machine: Machine,
  reporter: Reporter,
  isDone: () => boolean,
): Promise<void> {
  const { reports, handIns } = course.store;
  const since = Date.now();
  const said = new Set<string>();
  const say = (line: string): void => {
    if (!said.has(line)) reporter.say(line);
    said.add(line);
  };
  // A fault ends the command, which then tells of it.
  const supervisor = new Supervisor(course, machine, say, ['checks', lane], () => {});
  const look = async (): Promise<boolean> => {
    if (isDone()) return true;
    for (const name of ['checks', lane] as const) {
      const { fault, note } = supervisor.statusOf(name);
      if (fault && fault.at >= since) throw new MachineError(fault.text);
      if (note !== undefined && isSiteUp(course)) say(note);
    }
    if (!isSiteUp(course)) supervisor.look();
    await sleep(LOOK_MS);
    return false;
  };
  // The teacher may just have mended what held them.
  handIns.release();
  if (isSiteUp(course)) reporter.say('The site is up, and does the work.');
  try {
    while (!(await look())) {
      const { unit, total, done: earlier } = reports.statusOf(lane).progress ?? {};
      if (unit === undefined || total === undefined || earlier === undefined) continue;
      const follow = async (advance: (count: number) => void): Promise<void> => {
        for (let done = earlier; !(await look()); ) {
          const { progress } = reports.statusOf(lane);
          if (progress?.unit !== unit || progress.total !== total) return;
          advance(progress.done - done);
          done = progress.done;
        }
      };
      await reporter.during(unit, total, follow, earlier);
    }
  } finally {
    await supervisor.close();
  }
}
