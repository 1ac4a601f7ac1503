import { Hono } from 'hono';
import { z } from 'zod';
import { ROSTER_BYTES } from '../../course/class/roster.ts';
import {
  enrol,
  extend,
  printLinks,
  replaceLink,
  setDropped,
  usualBase,
} from '../../course/ladder/enrolment.ts';
import { askMarks, currentMarks, fillGradebook } from '../../course/ladder/gradebook.ts';
import { checkUploadName, setAside } from '../../course/ladder/intake.ts';
import { Refusal } from '../../course/ladder/refusal.ts';
import { takeRoster } from '../../course/ladder/roster-sync.ts';
import { baseUrl } from '../../course/ladder/settings.ts';
import { askRound, stopRound } from '../../course/ladder/timetable.ts';
import { gamesInRound, replayInRound } from '../../course/ladder/views/games.ts';
import { roundView, teacherView } from '../../course/ladder/views/teacher.ts';
import { forExcel } from '../../system/csv.ts';
import { isSecret } from '../../system/secrets.ts';
import { JSON_TYPE } from '../site.ts';
import type { Host } from './host.ts';
import { NUMBER, numberIn, readBody, readJson, secretOf } from './requests.ts';
import { type OfAStudent, studentPages } from './student-routes.ts';

const words = z.string().trim().max(200);
const identity = z.object({ name: words, id: words.default('') });

/** Under /api/course/teacher. */
export function teacherRoutes(host: Host): Hono {
  const { course } = host;
  const { store } = course;
  const round = `/rounds/:round${NUMBER}`;
  return new Hono()
    .use(async (context, next) => {
      if (!isSecret(secretOf(context), store.get('teacher_link')))
        throw new Refusal(
          'stranger',
          "This is not the teacher's link. karst course links DIR --teacher prints it.",
        );
      await next();
      if (context.req.method !== 'GET') host.wake();
    })
    .get('/', (context) => context.json(teacherView(course, host)))
    .get('/links', (context) => {
      const base = baseUrl(context.req.query('url') ?? usualBase(course));
      return context.json({ csv: forExcel(printLinks(course, base)) });
    })
    .post('/roster', async (context) => {
      const name = context.req.query('name') ?? 'roster.csv';
      checkUploadName(name);
      return context.json({ notes: await takeRoster(course, name, await readBody(context, ROSTER_BYTES)) });
    })
    .post('/students', async (context) => {
      const { name, id } = await readJson(context, identity);
      return context.json({ student: enrol(course, name, id) }, 201);
    })
    .route(`/students/:student${NUMBER}`, eachStudent(host))
    .post('/checks', (context) => {
      store.handIns.release();
      return context.json({});
    })
    .post('/rounds', async (context) => {
      const { isFinal } = await readJson(context, z.object({ isFinal: z.boolean().default(false) }));
      return context.json({ round: askRound(course, isFinal) }, 201);
    })
    .get(round, (context) => context.json(roundView(course, numberIn(context, 'round'))))
    .post(`${round}/stop`, (context) => {
      stopRound(course, numberIn(context, 'round'));
      return context.json({});
    })
    .get(`${round}/games`, (context) => {
      const entrant = context.req.query('entrant') ?? '';
      return context.json(
        gamesInRound(course, numberIn(context, 'round'), entrant, numberIn(context, 'offset')),
      );
    })
    .get(`${round}/replays/:game${NUMBER}`, (context) =>
      context.body(
        replayInRound(course, numberIn(context, 'round'), numberIn(context, 'game')),
        200,
        JSON_TYPE,
      ),
    )
    .get('/marks', (context) => {
      const marks = store.reports.bodyOf('marks');
      return context.json(marks && { ...marks, csv: undefined });
    })
    .post('/marks', (context) => {
      askMarks(course);
      return context.json({});
    })
    .get('/marks/table', (context) => context.json({ csv: forExcel(currentMarks(course).csv) }))
    .get('/marks/gradebook', async (context) =>
      context.json(await fillGradebook(course, context.req.query('column') || undefined)),
    )
    .get('/similar', (context) => context.json(store.reports.bodyOf('similar')))
    .post('/similar', (context) => {
      store.reports.ask('similar');
      return context.json({});
    });
}

function eachStudent({ course }: Host): Hono<OfAStudent> {
  return new Hono<OfAStudent>()
    .use(async (context, next) => {
      const student = course.store.students.byId(numberIn(context, 'student'));
      if (!student) throw new Refusal('unknown', 'There is no such student.');
      context.set('student', student);
      await next();
    })
    .post('/identity', async (context) => {
      const { name, id } = await readJson(context, identity);
      return context.json({ student: enrol(course, name, id, context.var.student) });
    })
    .post('/dropped', async (context) => {
      const { isDropped } = await readJson(context, z.object({ isDropped: z.boolean() }));
      setDropped(course, context.var.student, isDropped);
      return context.json({});
    })
    .post('/extension', async (context) => {
      const { until } = await readJson(context, z.object({ until: words.nullable() }));
      extend(course, context.var.student, until);
      return context.json({});
    })
    .post('/link', (context) => {
      replaceLink(course, context.var.student);
      return context.json({});
    })
    .post(`/hand-ins/:version${NUMBER}/set-aside`, (context) => {
      setAside(course, context.var.student, numberIn(context, 'version'));
      return context.json({});
    })
    .route('/', studentPages(course));
}
