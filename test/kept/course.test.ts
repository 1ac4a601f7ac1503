// Courses of version 1. They must never be made again.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Course } from '../../src/course/ladder/course.ts';
import { Edits } from '../../src/course/ladder/edits.ts';
import { replayInRound, replayOfCheck } from '../../src/course/ladder/views/games.ts';
import { standingsOf } from '../../src/course/ladder/views/public.ts';
import { filesOf, versionView } from '../../src/course/ladder/views/student.ts';
import { teacherView } from '../../src/course/ladder/views/teacher.ts';
import { parseReplay } from '../../src/referee/replay.ts';
import { resultsIn } from '../support/class.ts';
import { karst, karstJson, ROOT, scratch } from '../support/cli.ts';
import { call, checked, linksIn, startSite, until } from '../support/course-site.ts';
import { verifyReplay } from '../support/games.ts';
import { lacksProgram } from '../support/needs.ts';

const TEACHER = '1c975bc75c75650fe8db42124afe0dcb';
const NORTH = '36c382c53b05d700ae2184b0b7af644a';
const EAST = '01d634eee305e0c7adfc2e250f754bd1';
const LATE = 'ff5f1438d1415fa97bc48b82bf5bd399';

function copyOfCourse(name = 'course-v1') {
  const folder = join(scratch(), 'course');
  cpSync(join(ROOT, 'test/kept/files', name), folder, { recursive: true });
  return folder;
}

const ratingsOf = ({ standings }) => standings.map(({ entrant, rating }) => `${entrant} ${rating}`);
const FIRST_ROUND = [
  'pathfinder 1738.4',
  'Basalt Marten 1469.1',
  'Copper Heron 1451',
  'Indigo Lizard 1438.2',
  'Silver Crow 1433',
];

// It was killed in its second Swiss round, with a hand-in waiting.
describe('a course of version 1', () => {
  it('has the same links, games and marks', async () => {
    const [folder, replays] = [copyOfCourse(), scratch()];
    const links = linksIn((await karst(['course', 'links', folder])).stdout);
    expect(links.map(({ id, name }) => `${id} ${name}`)).toEqual([
      '001 North',
      '002 East',
      '003 Soüth',
      '004 West',
      '006 Late',
    ]);
    expect(links[0]!.link).toBe(`https://karst.example.edu/#/course/me/${NORTH}`);

    const round = await karstJson(['tournament', '--db', join(folder, 'rounds/1.db'), '--replays', replays]);
    expect(round).toMatchObject({ swiss: true, games: 12, salt: 'c8aa308df3e51270e04634e38d0be5ae' });
    expect(ratingsOf(round)).toEqual(FIRST_ROUND);
    const verdicts = readdirSync(replays).map((name) =>
      verifyReplay(parseReplay({ name, text: readFileSync(join(replays, name), 'utf8') })),
    );
    expect(verdicts).toEqual(Array(12).fill(null));

    const { marks } = await karstJson(['tournament', '--db', join(folder, 'marks.db')]);
    expect(marks.map(({ entrant, score }) => `${entrant} ${score}`)).toEqual([
      'East 10',
      'Late 0',
      'North 10',
      'Soüth 10',
      'West 10',
    ]);
  });

  it.skipIf(lacksProgram('bwrap'))('is served whole, and its round and its check go on', async () => {
    const folder = copyOfCourse();
    const before = resultsIn(join(folder, 'rounds/2.db'));
    const { url, stop } = await startSite(folder);
    onTestFinished(() => stop().then(() => {}));
    const get = async (path: string, secret?: string) => (await call(url, path, secret)).json;

    expect(ratingsOf(await get('/standings?round=1'))).toEqual(FIRST_ROUND);
    expect((await get('/me', NORTH)).versions).toMatchObject([
      { version: 2, state: 'accepted', counts: false },
      { version: 1, state: 'accepted', counts: true },
    ]);
    expect(JSON.stringify(await get('/me/hand-ins/2/files', NORTH))).toContain('# second');
    const { check, tests } = await get('/me/hand-ins/1', NORTH);
    expect(tests).toMatchObject([{ name: 'Legal', points: 3 }]);
    expect((await call(url, `/me/hand-ins/1/replays/${check.games[0].id}`, NORTH)).text).toContain('"race"');
    expect((await get('/me/hand-ins/2', EAST)).check.failure.output).toBe('missing semicolon\n');
    expect((await get('/teacher', TEACHER)).students.slice(-2)).toMatchObject([
      { name: 'Gone', isDropped: true },
      { name: 'Late', extension: Date.parse('2999-03-08T12:00:59.999+01:00') },
    ]);
    expect((await get('/teacher/marks', TEACHER)).rows[0]).toMatchObject({ name: 'North', points: 10 });

    expect(await checked(url, LATE, 1)).toMatchObject({ state: 'accepted' });
    await until(async () => (await get('')).round === 2);
    const after = resultsIn(join(folder, 'rounds/2.db'));
    expect([before.length, after.length]).toEqual([8, 12]);
    expect(after).toEqual(expect.arrayContaining(before));
  });
});

it('the backup of a course with a starter, a map, a final, a comparison and a held hand-in is whole', async () => {
  const course = await Course.open(copyOfCourse('course-v1-final'));
  const { store } = course;
  onTestFinished(() => store.close());
  const edits = new Edits(course, () => {});
  edits.take();
  expect(teacherView(course, { edits, supervisor: { statusOf: () => ({}) } })).toMatchObject({
    alerts: [],
    rounds: [{ number: 1, isFinal: true, state: 'done', games: 10 }],
    held: [{ student: 3, version: 1, fault: expect.stringContaining('needs "julia"') }],
    reports: { similar: { isStale: false, isComing: false } },
  });
  expect(course.settings).toMatchObject({ kit: course.pathOf('starter'), setup: { map: expect.anything() } });
  expect(ratingsOf(standingsOf(course, 1))).toEqual(['Gypsum Trout 1500', 'Violet Fox 1500']);
  expect(store.reports.bodyOf('similar')!.pairs[0]).toMatchObject({
    a: 'Ada',
    b: 'Bo',
    code: 1,
    passages: [{ a: { file: 'bot.sh', lastLine: 12 }, tokens: 224 }],
  });

  const [ada, handIn] = [store.students.byId(1)!, store.handIns.byRequest(1, 'first')!];
  expect((await filesOf(course, handIn)).map(({ name }) => name)).toEqual(['bot.json', 'bot.sh']);
  const replays = [
    ...versionView(course, ada, handIn).check!.games.map(({ id }) => replayOfCheck(course, ada, handIn, id)),
    ...Array.from({ length: 10 }, (_, index) => replayInRound(course, 1, index + 1)),
  ];
  expect(replays.map((text) => verifyReplay(parseReplay({ name: 'game', text })))).toEqual(
    Array(12).fill(null),
  );
});
