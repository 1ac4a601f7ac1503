// The rules of a term, on a real database and a clock that the test sets.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { editSettings } from '../../../test/support/course-site.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { failureOf } from '../../programs/blame.ts';
import { ToolchainError } from '../../programs/build/toolchains/find-program.ts';
import { packBundle } from '../../programs/bundle.ts';
import type { TournamentSummary } from '../tournament/summary.ts';
import { backUp } from './backup.ts';
import { basisOf } from './bots.ts';
import { Course } from './course.ts';
import { Edits } from './edits.ts';
import { enrol, extend, printLinks, setDropped } from './enrolment.ts';
import { lockSite, playRoundNow } from './errand.ts';
import { fillGradebook } from './gradebook.ts';
import { initCourse } from './init.ts';
import { checkUploadName, choose, INTAKE_LIMITS, receive, setAside } from './intake.ts';
import { takeRoster } from './roster-sync.ts';
import { pack } from './store/files.ts';
import { askRound, keepTimetable, planRound } from './timetable.ts';
import { filesOf, rowOf } from './views/student.ts';
import { heldUp } from './views/teacher.ts';
import type { HandInState } from './views/types.ts';
import { lateWarning, staleFinalWarning } from './warnings.ts';
import { roundToPlay } from './work/due.ts';
import { faultInACourse, holdForRetry } from './work/held.ts';

const at = (time: string) => vi.setSystemTime(`2027-03-${time}+01:00`);
afterEach(() => vi.useRealTimers());

async function term(settings: Record<string, unknown> = {}, game = 'hunt') {
  at('01T12:00');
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

describe('the version that counts', () => {
  it('is the last that was accepted or chosen', async () => {
    const { course, student, handIn, counting } = await term();
    for (const state of ['accepted', 'accepted', 'rejected', 'held'] as const) await handIn(1, state);
    expect(counting()).toEqual([[1, 2]]);
    choose(course, student(1), 1);
    expect(counting()).toEqual([[1, 1]]);
    expect(() => choose(course, student(1), 3)).toThrow('has not been accepted');
    expect(() => choose(course, student(2), 1)).toThrow('There is no version 1');
    await handIn(1);
    expect(counting()).toEqual([[1, 5]]);
  });

  it('is fixed at the deadline, to the millisecond', async () => {
    const { course, student, handIn, counting } = await term();
    await handIn(1);
    at('10T23:59:59.999');
    await handIn(1);
    at('11T00:00');
    await expect(handIn(1)).rejects.toThrow('The deadline was Wed 10 Mar 2027, 23:59 CET');
    expect(() => choose(course, student(1), 1)).toThrow('The deadline was');
    expect(counting()).toEqual([[1, 2]]);
  });

  it('follows a deadline that moves, and an extension', async () => {
    const { course, edit, student, handIn, counting } = await term();
    for (const id of [1, 2]) await handIn(id);
    at('09T12:00');
    for (const id of [1, 2]) await handIn(id);
    edit({ deadline: '2027-03-05' });
    expect(counting()).toEqual([
      [1, 1],
      [2, 1],
    ]);
    expect(() => extend(course, student(2), '2027-03-04')).toThrow('must end after the deadline');
    extend(course, student(2), '2027-03-12T10:00');
    await handIn(2);
    expect(counting()).toEqual([
      [1, 1],
      [2, 3],
    ]);
    extend(course, student(2), null);
    setDropped(course, student(1), true);
    expect(counting()).toEqual([[2, 1]]);
  });
});

it('the teacher hears of hand-ins that an earlier deadline puts out, and of a final that had them', async () => {
  const { course, store, said, edit, handIn } = await term();
  await handIn(1);
  at('09T12:00');
  const bots = [await handIn(1)];
  at('11T12:00');
  store.rounds.begin(askRound(course, true), planRound(course, true, 1), bots);
  store.rounds.finish(1, { standings: [], games: 1 } as unknown as TournamentSummary);
  expect([lateWarning(course), staleFinalWarning(course)]).toEqual([undefined, undefined]);
  edit({ deadline: '2027-03-05' });
  expect(said.at(-1)).toContain('1 student has an accepted version that does not count');
  expect(lateWarning(course)).toContain('"Ada" (version 2)');
  expect(staleFinalWarning(course)).toContain('Play the final again');
  expect(store.history()[0]!.text).toBe('The settings were edited: deadline: 2027-03-05.');
});

describe('limits', () => {
  it("count a day's hand-ins by the course's midnight, less those that cannot play", async () => {
    const { handIn } = await term({ handInsADay: 2 });
    for (const state of ['accepted', 'rejected', 'held', 'accepted'] as const) await handIn(1, state);
    at('01T23:59');
    await expect(handIn(1)).rejects.toThrow("You have used today's 2 hand-ins");
    expect((await handIn(2)).version).toBe(1);
    at('02T00:00');
    expect((await handIn(1)).version).toBe(5);
  });

  it.each([
    ['waiting', INTAKE_LIMITS.unchecked, 'Wait until your earlier'],
    ['rejected', INTAKE_LIMITS.rejected, 'made 100 hand-ins today'],
  ] as const)('hold for hand-ins that are %s', async (state, most, cause) => {
    const { handIn } = await term();
    for (let count = 0; count < most; count++) await handIn(1, state);
    await expect(handIn(1)).rejects.toThrow(cause);
  });

  it('hold for the size of one, and of all in a day', async () => {
    const { handIn } = await term({ uploadLimit: 1, handInsADay: 99 });
    await expect(handIn(1, 'accepted', Buffer.alloc(2 ** 20 + 1))).rejects.toThrow(
      'the limit for a hand-in is 1 MiB',
    );
    for (let count = 0; count < INTAKE_LIMITS.fullUploads; count++)
      await handIn(1, 'accepted', Buffer.alloc(2 ** 20));
    await expect(handIn(1)).rejects.toThrow("today's 25 MiB");
  });

  it("hold for a file's name, in bytes", () => {
    expect(() => checkUploadName(`${'é'.repeat(98)}a.py`)).not.toThrow();
    expect(() => checkUploadName(`${'é'.repeat(99)}.py`)).toThrow('the plain name of its file');
  });

  it('hold for course.yaml', async () => {
    const { folder, edits } = await term();
    const faultAt = (bytes: number) => {
      writeFileSync(join(folder, 'course.yaml'), 'game: hunt\ntimeZone: UTC\n'.padEnd(bytes, '#'));
      edits.take();
      return edits.fault;
    };
    expect([faultAt(2 ** 20), faultAt(2 ** 20 + 1)]).toEqual([undefined, expect.stringContaining('1 MiB')]);
  });

  it('hold for the files that a page shows', async () => {
    const { course, store, handIn } = await term();
    const stored = await handIn(1);
    const shown = async (sizes: number[]) => {
      const files = sizes.map((size, place) => ({
        name: `${1000 + place}`,
        kind: 'file',
        content: Buffer.alloc(size, 'x'),
      }));
      const bot = store.files.keep(await pack(packBundle(files)));
      return (await filesOf(course, { ...stored, bot })).map(({ text }) => text?.length);
    };
    const [most, eight] = [256 * 1024, Array(8).fill(256 * 1024)];
    expect(await shown([most + 1, ...eight, 1])).toEqual([undefined, ...eight, undefined]);
    expect(await shown(Array(201).fill(1))).toHaveLength(200);
  });

  it('do not refuse one that is only sent again', async () => {
    const { store, handIn } = await term();
    const first = await handIn(1, 'accepted', undefined, 'key');
    at('11T00:00');
    expect((await handIn(1, 'accepted', undefined, 'key')).id).toBe(first.id);
    await expect(handIn(1, 'accepted', Buffer.from('other'), 'key')).rejects.toThrow('another file');
    expect(store.handIns.of(1)).toHaveLength(1);
  });
});

describe('the timetable', () => {
  it('has a round at each time with a bot in, one for all that were missed, and one final', async () => {
    const { handIn, tick } = await term();
    expect(tick('02T03:00')).toEqual([]);
    await handIn(1);
    const times = [
      '03T02:59',
      '03T03:00',
      '03T03:01',
      '07T12:00',
      '07T12:01',
      '11T00:00',
      '11T03:00',
      '20T03:00',
    ];
    expect(times.map(tick)).toEqual([[], ['round'], [], ['round'], [], ['final'], [], []]);
  });

  it('has the final wait for an extension, and plays another for a later one', async () => {
    const { course, student, handIn, tick } = await term({ schedule: 'none' });
    await handIn(1);
    extend(course, student(2), '2027-03-12');
    expect(['11T00:00', '12T23:59', '13T00:00'].map(tick)).toEqual([[], [], ['final']]);
    extend(course, student(1), '2027-03-15');
    expect(['14T03:00', '16T00:00'].map(tick)).toEqual([[], ['final']]);
  });

  it('makes up no round for a new schedule', async () => {
    const { edit, handIn, tick } = await term({ schedule: 'none' });
    await handIn(1);
    at('05T12:00');
    edit({ schedule: '03:00' });
    expect(['05T12:01', '06T03:00'].map(tick)).toEqual([[], ['round']]);
  });

  it('has a round wait for checks, and a final also for one that the machine spoilt', async () => {
    const { course, store, student, handIn } = await term();
    await handIn(1);
    const { id } = await handIn(1, 'waiting');
    const number = askRound(course, false);
    expect(roundToPlay(course)).toBeUndefined();
    store.handIns.hold(id, 'no rustc', Date.now() + 1000);
    expect(roundToPlay(course)?.number).toBe(number);
    store.rounds.stop(number);
    const final = askRound(course, true);
    expect(roundToPlay(course)).toBeUndefined();
    setAside(course, student(1), 2);
    expect(roundToPlay(course)?.number).toBe(final);
  });

  it('goes on with a round that was cut off, and adds one only for newer bots', async () => {
    const { course, store, handIn } = await term();
    const bots = [await handIn(1)];
    store.rounds.begin(askRound(course, false), planRound(course, false, 1), bots);
    expect(askRound(course, false)).toBe(1);
    await handIn(2);
    expect([askRound(course, false), askRound(course, false), askRound(course, true)]).toEqual([2, 2, 3]);
  });

  it('plans a round robin for a few, and Swiss rounds for many', async () => {
    const { course } = await term({}, 'race');
    const plans = [8, 9, 297].map((students) => planRound(course, false, students));
    expect(plans.map(({ seeds, swiss }) => [seeds, swiss])).toEqual([
      [5, undefined],
      [50, true],
      [50, true],
    ]);
  });
});

it('a hand-in that lacks a toolchain gets advice that can be followed in a course', async () => {
  const { course, store, handIn } = await term();
  const lacking = async () => failureOf('"Ada"', new ToolchainError('a.rs needs "rustc"; install Rust'));
  holdForRetry(store, await handIn(1, 'checking'), await lacking().then(String, faultInACourse));
  askRound(course, true);
  expect(heldUp(course)).toContain(
    '("Ada" needs "rustc"; install Rust). Mend the cause, or set the hand-in aside',
  );
  expect(rowOf(store.handIns.find(1, 1)!).summary).toContain('It needs "rustc", which the server lacks');
});

it('a round that goes without a held hand-in says so', async () => {
  const { course, store, handIn } = await term();
  await handIn(1);
  holdForRetry(store, await handIn(1, 'checking'), 'no rustc');
  // With the lock taken, the command only waits for the site, whose part the test plays.
  onTestFinished(await lockSite(course));
  const say = vi.fn();
  const round = playRoundNow(course, false, {}, { say, during: vi.fn() });
  store.rounds.finish(1, { standings: [], games: 1 } as unknown as TournamentSummary);
  expect(await round).toBe(1);
  expect(say).toHaveBeenLastCalledWith(
    'The round went without 1 hand-in that could not be checked: no rustc',
  );
});

it("a backup has the teacher's files, and none that a running round keeps beside its own", async () => {
  const { course, folder } = await term();
  const copy = join(scratch(), 'copy');
  for (const name of ['marks.db.playing.new', 'marks.db.lock', 'marks.db.notes', 'site.lock'])
    writeFileSync(join(folder, name), '');
  backUp(course, copy);
  expect(readdirSync(copy).sort()).toEqual(['course.db', 'course.yaml', 'marks.db.notes']);
});

it('a course.db that is no database is named as that', () =>
  expect(Course.open(scratch({ 'course.db': 'name,id\n'.repeat(99) }))).rejects.toThrow(
    "course.db: not a Karst course's database",
  ));

it('a wrong edit leaves the last good settings in force, and a half-saved file is not taken', async () => {
  const { course, folder, edits, said, edit } = await term({ handInsADay: 7 });
  edit({ handInsADay: 9, deadline: 'soon' });
  expect(said.at(-1)).toMatch(
    /course.yaml, line \d+: "soon" is not a time.*The last good settings stay in force/,
  );
  expect(course.settings.handInsADay).toBe(7);
  const path = join(folder, 'course.yaml');
  const whole = readFileSync(path, 'utf8').replace('soon', '2027-03-11');
  for (const text of ['game: hunt\ntimeZone: UTC\n', whole]) {
    writeFileSync(path, text);
    edits.look();
    expect(course.settings.handInsADay).toBe(7);
  }
  edits.look();
  expect([course.settings.handInsADay, edits.fault]).toEqual([9, undefined]);
});

describe('the roster', () => {
  it('may come again, and nobody loses a link', async () => {
    const { course } = await term();
    const before = printLinks(course, '/').split('\n');
    const lines = await takeRoster(course, 'new.csv', Buffer.from('ID;Name\n7;Ada L.\n9;=Cy\n'));
    expect(lines.slice(1)).toEqual([
      'The name "Ada" is now "Ada L.".',
      'Added: "=Cy".',
      'Not in this file, and still on the course: "Bo".',
    ]);
    const after = printLinks(course, '/').split('\n');
    expect(after.slice(0, 3)).toEqual([before[0], before[1]!.replace('Ada,', 'Ada L.,'), before[2]]);
    expect(after[3]).toMatch(/^'=Cy,9,/);
  });

  it('from Canvas brings no Test Student', async () => {
    const { course, store } = await term();
    await takeRoster(course, 'new.csv', Buffer.from('Student,ID,Section\nCy,9,X\n"Student, Test",10,X\n'));
    expect(store.students.all().map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy']);
  });

  it('keeps a student whose id is filled in later, or changed by the teacher', async () => {
    const { course, store, student } = await term();
    const take = (rows: string) => takeRoster(course, 'new.csv', Buffer.from(`name,id,email\n${rows}`));
    await take('Cy Do,,cy@school.test\n');
    expect(await take('Cy Do,9,cy@school.test\n')).toContain('The id "cy@school.test" is now "9".');
    enrol(course, 'Ada', 'a1', student(1));
    await take('Ada,A1,\n');
    expect(store.students.all().map(({ key }) => key)).toEqual(['id a1', 'id 8', 'id 9']);
  });

  it('is refused where a mark could go to the wrong row', async () => {
    const { course, store } = await term();
    const take = (text: string) => takeRoster(course, 'new.csv', Buffer.from(text));
    await expect(take('name,id\nAda,ada@school\n')).rejects.toThrow('on the course under another id');
    await expect(take('name,id\nCy,09\nDi,9\n')).rejects.toThrow('line 3: "Di" cannot be told');
    expect(() => enrol(course, 'Eve', '7')).toThrow('Ada has this id');
    expect(store.students.all()).toHaveLength(2);
  });

  it('becomes the gradebook, only while the marks are current', async () => {
    const { course, store, handIn } = await term();
    enrol(course, 'Cy', '9');
    await handIn(1);
    const rows = [7.5, null, 3].map((points, index) => ({
      student: index + 1,
      name: `s${index}`,
      points,
      version: 1,
      error: null,
      tests: [],
    }));
    store.reports.ask('marks');
    store.reports.answer('marks', 1, basisOf(course, 'marks'), { possible: 10, rows, notes: [], csv: '' });
    const { csv, notes } = await fillGradebook(course);
    expect(csv).toBe('name,id,score\nAda,007,7.5\nBo,8,\n');
    expect(notes.slice(1)).toEqual([
      expect.stringMatching(/for you to decide, for: "Bo"/),
      expect.stringMatching(/no row.*"s2"/),
    ]);
    const { id } = await handIn(2, 'waiting');
    await expect(fillGradebook(course)).rejects.toThrow('Mark again');
    store.handIns.setState(id, 'accepted');
    await expect(fillGradebook(course)).rejects.toThrow('Mark again');
  });
});
