import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { InputError, MachineError } from '../../core/errors.ts';
import { Refusal } from '../../course/ladder/refusal.ts';
import { infoOf, standingsOf } from '../../course/ladder/views/public.ts';
import { JSON_TYPE } from '../site.ts';
import type { Host } from './host.ts';
import { numberIn } from './requests.ts';
import { studentRoutes } from './student-routes.ts';
import { teacherRoutes } from './teacher-routes.ts';

const STATUSES: Readonly<Record<Refusal['kind'], ContentfulStatusCode>> = {
  stranger: 401,
  closed: 403,
  unknown: 404,
  conflict: 409,
  size: 413,
  rate: 429,
  busy: 503,
};

/** All under /api/course. */
export function courseRoutes(host: Host): Hono {
  const { course } = host;
  let latest = { round: -1, text: '' };
  const routes = new Hono()
    .get('/', (context) => context.json(infoOf(course)))
    .get('/standings', (context) => {
      if (context.req.query('round') !== undefined)
        return context.json(standingsOf(course, numberIn(context, 'round')));
      const round = course.store.rounds.lastDone()?.number ?? 0;
      if (round !== latest.round) latest = { round, text: JSON.stringify(standingsOf(course, round)) };
      return context.body(latest.text, 200, JSON_TYPE);
    })
    .route('/me', studentRoutes(host))
    .route('/teacher', teacherRoutes(host))
    .onError((error, context) => {
      if (error instanceof Refusal) return context.json({ error: error.message }, STATUSES[error.kind]);
      // One that names a file of the course is about the machine, and only for the teacher.
      if (error instanceof InputError && !error.message.includes(course.folder))
        return context.json({ error: error.message }, 400);
      host.complain(error);
      const isFull = error instanceof MachineError && error.message.includes('the disk is full');
      const cause = isFull ? "The server's disk is full" : 'The server has a fault';
      const result = context.req.method === 'GET' ? '' : ', so nothing was stored';
      return context.json(
        { error: `${cause}${result}. Try again later, and tell the teacher.` },
        isFull ? 507 : 500,
      );
    });
  return new Hono().route('/course', routes);
}
