// What the background work has to do next.

import { testsKeyOf } from '../bots.ts';
import type { Course } from '../course.ts';
import { undecided } from '../gradebook.ts';
import type { HandIn } from '../store/hand-ins.ts';
import type { ReportKind } from '../store/reports.ts';
import { awaitedBy } from '../timetable.ts';
import type { RoundRow } from '../views/types.ts';

export function roundToPlay(course: Course): RoundRow | undefined {
  const [round] = course.store.rounds.open();
  return round && awaitedBy(course, round).length === 0 ? round : undefined;
}

/** Marks wait for the checks that could change them. */
export function reportToMake(course: Course): ReportKind | undefined {
  const { reports } = course.store;
  if (reports.isWanted('marks') && undecided(course).every(({ state }) => state === 'held')) return 'marks';
  return reports.isWanted('similar') ? 'similar' : undefined;
}

/** The bots that count and have yet to play the visible tests, the longest waiting first. */
export function untested(course: Course): HandIn[] {
  const key = testsKeyOf(course);
  const counting = key === undefined ? [] : course.store.handIns.counting(course.cutoff());
  return counting.filter(({ testsKey }) => testsKey !== key).sort((a, b) => a.id - b.id);
}
