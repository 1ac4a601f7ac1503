// What anyone may see: pseudonyms, and the seeds of rounds that are done.

import type { Course } from '../course.ts';
import { Refusal } from '../refusal.ts';
import { nextRoundAt } from '../timetable.ts';
import type { CourseInfo, CourseStandings, RoundRow } from './types.ts';

export function infoOf(course: Course): CourseInfo {
  const { store, settings } = course;
  const { title, setup, timeZone, deadline = null } = settings;
  const [open] = store.rounds.open();
  const [now, { progress }] = [Date.now(), store.reports.statusOf('rounds')];
  const next = nextRoundAt(course, now) ?? 0;
  return {
    ...{ title, timeZone, deadline },
    ...{ game: setup.game.id, rulesVersion: setup.game.rulesVersion, options: { ...setup.options } },
    nextRoundAt: next > now ? next : null,
    isFinalNext: next > (course.closesAt ?? Infinity),
    round: store.rounds.lastDone()?.number ?? 0,
    playing: open
      ? {
          number: open.number,
          isFinal: open.isFinal,
          progress: open.state === 'playing' ? progress : undefined,
        }
      : null,
  };
}

/** Nothing of any other round is shown, as its seeds are still in use. */
export function doneRound({ store }: Course, number: number): RoundRow {
  const round = store.rounds.find(number);
  if (round?.state === 'done') return round;
  throw new Refusal('unknown', `Round ${number} has not been played to its end.`);
}

export function standingsOf(course: Course, number: number): CourseStandings {
  if (number === 0) return { round: 0, standings: [] };
  const { rounds } = course.store;
  const round = doneRound(course, number);
  const { standings, games, swiss = false, salt, seeds } = rounds.summaryOf(number);
  const earlier = rounds.lastDone(number);
  const before =
    earlier && rounds.summaryOf(earlier.number).standings.map(({ entrant, rank }) => [entrant, rank]);
  return {
    ...{ round: number, standings, isFinal: round.isFinal, endedAt: round.endedAt!, games, swiss },
    ...{ salt: salt!, seeds: seeds!, before: before && Object.fromEntries(before) },
  };
}
