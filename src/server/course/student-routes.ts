import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Course } from '../../course/ladder/course.ts';
import {
  checkUploadName,
  choose,
  receive,
  refusalOf,
  tooLarge,
  versionOf,
} from '../../course/ladder/intake.ts';
import { Refusal } from '../../course/ladder/refusal.ts';
import type { HandIn } from '../../course/ladder/store/hand-ins.ts';
import type { Enrolled } from '../../course/ladder/store/students.ts';
import { gamesInRound, replayInRound, replayOfCheck } from '../../course/ladder/views/games.ts';
import { filesOf, studentView, versionView } from '../../course/ladder/views/student.ts';
import { Allowance, SERVER_LIMITS } from '../limits.ts';
import { JSON_TYPE } from '../site.ts';
import type { Host } from './host.ts';
import { NUMBER, numberIn, readBody, readJson, secretOf, statedLength } from './requests.ts';

export type OfAStudent = { Variables: { student: Enrolled } };

/** Of a link's allowance, for a route that opens a file of games or unpacks one. */
const HEAVY = { route: /\/(games|files|upload|replays\/\d+)$/, cost: 5 };

/** What a student may read, which the teacher may of each. No route names another student, so none can reach one. */
export function studentPages(course: Course): Hono<OfAStudent> {
  const handInOf = (context: Context<OfAStudent>): HandIn =>
    versionOf(course, context.var.student, numberIn(context, 'version'));
  const version = `/hand-ins/:version${NUMBER}`;
  return new Hono<OfAStudent>()
    .get('/', (context) => context.json(studentView(course, context.var.student)))
    .get(version, (context) => context.json(versionView(course, context.var.student, handInOf(context))))
    .get(`${version}/files`, async (context) => context.json(await filesOf(course, handInOf(context))))
    .get(`${version}/upload`, async (context) => {
      const content = await course.store.files.read(handInOf(context).upload);
      const headers = { 'Content-Type': 'application/octet-stream', 'Content-Disposition': 'attachment' };
      return context.body(new Uint8Array(content), 200, headers);
    })
    .get(`${version}/replays/:game${NUMBER}`, (context) => {
      const replay = replayOfCheck(course, context.var.student, handInOf(context), numberIn(context, 'game'));
      return context.body(replay, 200, JSON_TYPE);
    })
    .get(`/rounds/:round${NUMBER}/games`, (context) => {
      const [round, offset] = [numberIn(context, 'round'), numberIn(context, 'offset')];
      return context.json(gamesInRound(course, round, context.var.student.pseudonym, offset));
    })
    .get(`/rounds/:round${NUMBER}/replays/:game${NUMBER}`, (context) => {
      const [round, game] = [numberIn(context, 'round'), numberIn(context, 'game')];
      return context.body(replayInRound(course, round, game, context.var.student.pseudonym), 200, JSON_TYPE);
    });
}

/** Under /api/course/me. */
export function studentRoutes({ course, wake }: Host): Hono<OfAStudent> {
  const { store } = course;
  const visitors = new Map<number, { requests: Allowance; uploads: Allowance; uploading: number }>();
  return new Hono<OfAStudent>()
    .use(async (context, next) => {
      const student = store.students.byLink(secretOf(context));
      if (!student)
        throw new Refusal(
          'stranger',
          'This link does not work. It may be cut short, or your teacher has replaced it.',
        );
      const visitor = visitors.get(student.id) ?? {
        requests: new Allowance(SERVER_LIMITS.requestsOfALink),
        uploads: new Allowance(SERVER_LIMITS.uploadsOfALink),
        uploading: 0,
      };
      visitors.set(student.id, visitor);
      if (!visitor.requests.take(HEAVY.route.test(context.req.path) ? HEAVY.cost : 1))
        throw new Refusal('rate', 'This link is asking too fast. Wait a few seconds.');
      context.set('student', student);
      await next();
    })
    .post('/hand-ins', async (context) => {
      const { student } = context.var;
      const visitor = visitors.get(student.id)!;
      const name = context.req.query('name') ?? '';
      const request = context.req.header('Idempotency-Key')?.slice(0, 100);
      checkUploadName(name);
      // Before the body is read. One that is only sent again has been taken already, whatever the limits say now.
      const isAgain = request !== undefined && store.handIns.byRequest(student.id, request) !== undefined;
      const refusal = isAgain ? undefined : refusalOf(course, student, Date.now(), statedLength(context));
      if (refusal) throw refusal;
      if (visitor.uploading >= SERVER_LIMITS.uploadsAtOnce || !visitor.uploads.take())
        throw new Refusal('rate', 'You are handing in too fast. Wait ten seconds.');
      visitor.uploading++;
      try {
        const { uploadBytes } = course.settings;
        const content = await readBody(context, uploadBytes, tooLarge(uploadBytes));
        const handIn = await receive(course, student, { name, content, request });
        wake();
        return context.json(versionView(course, student, handIn), 201);
      } finally {
        visitor.uploading--;
      }
    })
    .post('/choice', async (context) => {
      const { version } = await readJson(context, z.object({ version: z.int() }));
      choose(course, context.var.student, version);
      return context.json({});
    })
    .route('/', studentPages(course));
}
