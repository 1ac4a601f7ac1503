import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { damaged } from '../../../test/support/damage.ts';
import { printLinks } from '../../course/ladder/enrolment.ts';
import { initCourse } from '../../course/ladder/init.ts';
import { hunt } from '../../games/hunt/game.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { courseRoutes } from './routes.ts';

/** A course's routes with no socket. The clock stands still, so that no allowance grows back. */
async function openCourse() {
  const folder = scratch({ 'roster.csv': 'name,id\nAda,1\nBo,2\n' });
  const course = await initCourse(
    join(folder, 'course'),
    { game: hunt, roster: join(folder, 'roster.csv') },
    () => {},
  );
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => {
    clock.mockRestore();
    course.store.close();
  });
  const routes = courseRoutes({ course, wake() {}, complain() {} });
  const ask = async (path: string, secret: string, body?: BodyInit) => {
    const headers = { Authorization: `Bearer ${secret}` };
    const method = body === undefined ? 'GET' : 'POST';
    return (await routes.request(`/course${path}`, { method, headers, body, duplex: 'half' })).status;
  };
  const [ada, bo] = printLinks(course, 'http://localhost/').match(/(?<=\/me\/)[\w-]+/g);
  return { course, ask, ada, bo, teacher: course.store.get('teacher_link') };
}

/** A body that sends these pieces, and then waits until it is cut off. */
function endless(pieces: Uint8Array[] = []) {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  return {
    body: readable,
    sent: Promise.all(pieces.map((piece) => writer.write(piece))),
    cut: () => writer.abort(),
  };
}

test('a damaged secret, number or body is refused as the fault of the sender', async () => {
  const { ask, ada, teacher } = await openCourse();
  const property = fc.asyncProperty(
    damaged(ada),
    damaged('000000000000'),
    damaged('{"isDropped": false}'),
    async (secret, round, body) => {
      // No header can hold the rest.
      const sent = secret.replace(/[^ -~]/g, '?');
      expect(await ask('/me', sent)).toBe(sent.trim() === ada ? 200 : 401);
      const status = await ask(`/standings?${new URLSearchParams({ round })}`, '');
      expect(status).toBe(/^0{1,12}$/.test(round) ? 200 : /^\d{1,12}$/.test(round) ? 404 : 400);
      expect([200, 400]).toContain(await ask('/teacher/students/2/dropped', teacher, body));
    },
  );
  await fc.assert(property, { numRuns: 30 });
});

test('a request may have 4 KiB, and a name 200 letters', async () => {
  const { ask, teacher } = await openCourse();
  const enrol = (name: string, bytes = 0) =>
    ask('/teacher/students', teacher, JSON.stringify({ name }).padEnd(bytes));
  expect([await enrol('Cy', 4096), await enrol('Di', 4097)]).toEqual([201, 413]);
  expect([await enrol('x'.repeat(200)), await enrol('y'.repeat(201))]).toEqual([201, 400]);
});

test('a link may ask 300 times at once, and a request for games counts as five', async () => {
  const { ask, ada, bo } = await openCourse();
  for (let count = 0; count < 59; count++) expect(await ask('/me/rounds/1/games', ada)).toBe(404);
  for (let count = 0; count < 5; count++) expect(await ask('/me', ada)).toBe(200);
  expect([await ask('/me', ada), await ask('/me', bo)]).toEqual([429, 200]);
});

test('a link may have 5 uploads under way, and begin 20 at once', async () => {
  const { ask, ada } = await openCourse();
  const upload = async (count: number) => {
    const bodies = Array.from({ length: count }, () => endless());
    const answers = bodies.map(({ body }) => ask('/me/hand-ins?name=bot.py', ada, body));
    await new Promise(setImmediate);
    for (const { cut } of bodies) void cut();
    return Promise.all(answers);
  };
  const cutOff = Array(5).fill(400);
  expect(await upload(6)).toEqual([...cutOff, 429]);
  for (const _ of [10, 15, 20]) expect(await upload(5)).toEqual(cutOff);
  expect(await upload(1)).toEqual([429]);
});

test('all uploads together may hold 512 MiB, and give it back', async () => {
  const { course, ask, ada, teacher } = await openCourse();
  const settings = { ...course.settings, uploadBytes: SERVER_LIMITS.uploadBytesInHand };
  vi.spyOn(course, 'settings', 'get').mockReturnValue(settings);
  const piece = new Uint8Array(2 ** 20);
  const large = endless([...Array(511).fill(piece), piece.subarray(100)]);
  const answer = ask('/me/hand-ins?name=bot.py', ada, large.body);
  await large.sent;
  await new Promise(setImmediate);
  const post = (bytes: number) =>
    ask('/teacher/students/1/dropped', teacher, '{"isDropped": false}'.padEnd(bytes));
  expect([await post(100), await post(101)]).toEqual([200, 503]);
  await large.cut();
  expect([await answer, await post(101)]).toEqual([400, 200]);
});
