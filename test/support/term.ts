import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { Edits } from '../../src/course/ladder/edits.ts';
import { initCourse } from '../../src/course/ladder/init.ts';
import { receive } from '../../src/course/ladder/intake.ts';
import { keepTimetable } from '../../src/course/ladder/timetable.ts';
import type { HandInState } from '../../src/course/ladder/views/types.ts';
import type { TournamentSummary } from '../../src/course/tournament/summary.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { scratch } from './cli.ts';
import { editSettings } from './course-site.ts';

export const at = (time: string) => vi.setSystemTime(`2027-03-${time}+01:00`);

export async function term(settings: Record<string, unknown> = {}, game = 'hunt') {
  at('01T12:00');
  onTestFinished(() => vi.useRealTimers());
  const home = scratch({ 'roster.csv': 'name,id\nAda,007\nBo,8\n' });
  const folder = join(home, 'course');
  const course = await initCourse(
    folder,
    { game: BUILT_IN_GAMES.find(game), roster: join(home, 'roster.csv') },
    () => {},
  );
  onTestFinished(() => course.store.close());
  const said: string[] = [];
  const edits = new Edits(course, (line) => said.push(line));
  const edit = (changes: Record<string, unknown>) => {
    editSettings(folder, changes);
    edits.take();
  };
  edit({ timeZone: 'Europe/Berlin', deadline: '2027-03-10 23:59', ...settings });
  const { store } = course;
  const student = (id: number) => store.students.byId(id)!;
  const handIn = async (
    id: number,
    state: HandInState = 'accepted',
    content = Buffer.from('bot'),
    request?: string,
  ) => {
    const stored = await receive(course, student(id), { name: 'bot.py', content, request });
    store.handIns.setState(stored.id, state);
    return stored;
  };
  const counting = (time?: number) =>
    store.handIns.counting(course.cutoff(time)).map((one) => [one.student, one.version]);
  /** The rounds that the timetable now asks for, each taken as played. */
  const tick = (time: string) => {
    at(time);
    keepTimetable(course);
    return store.rounds.open().map(({ number, isFinal }) => {
      store.rounds.finish(number, { standings: [], games: 1 } as unknown as TournamentSummary);
      return isFinal ? 'final' : 'round';
    });
  };
  return { course, store, folder, edits, said, edit, student, handIn, counting, tick };
}
