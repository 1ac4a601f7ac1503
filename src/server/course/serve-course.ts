import { connectRedis } from '../../arena/redis/connection.ts';
import { messageOf } from '../../core/errors.ts';
import type { Course } from '../../course/ladder/course.ts';
import type { Edits } from '../../course/ladder/edits.ts';
import { lockSite } from '../../course/ladder/errand.ts';
import { keepTimetable } from '../../course/ladder/timetable.ts';
import type { Machine } from '../../course/ladder/work/lanes.ts';
import { Supervisor } from '../../course/ladder/work/supervisor.ts';
import { COURSE_META } from '../messages.ts';
import type { Address } from '../origin-check.ts';
import { ownGames } from '../own-games.ts';
import { openSite, type Site } from '../site.ts';
import type { Host } from './host.ts';
import { courseRoutes } from './routes.ts';

const LOOK_MS = 1000;
/** For so long the teacher's page shows a fault of the site's. */
const TROUBLE_MS = 10 * 60_000;

/** What `karst course serve` runs: the app with the course's pages, its schedule and its background work. */
export async function serveCourse(
  course: Course,
  edits: Edits,
  how: Address & Machine,
  say: (line: string) => void,
): Promise<Site> {
  const { store, catalog } = course;
  const unlock = await lockSite(course);
  const supervisor = new Supervisor(course, how, say);
  let last: { readonly text: string; readonly at: number } | undefined;
  const host: Host = {
    ...{ course, edits, supervisor },
    get trouble() {
      return last && Date.now() - last.at < TROUBLE_MS ? `The site had a fault: ${last.text}` : undefined;
    },
    complain(error) {
      // A lasting fault comes up at every look and every request.
      if (host.trouble === undefined || last?.text !== messageOf(error)) say(`karst: ${messageOf(error)}`);
      last = { text: messageOf(error), at: Date.now() };
    },
    wake: () => attempt(() => supervisor.look()),
  };
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      host.complain(error);
    }
  };
  try {
    // At once, so that a wrong address is not found out at the first hand-in.
    if (how.redis !== undefined) (await connectRedis(how.redis, say)).disconnect();
    const publicHost = (): string | undefined => URL.parse(course.settings.url ?? '')?.hostname;
    const feature = {
      offer: 'course',
      metas: { [COURSE_META]: course.latest.id },
      routes: courseRoutes(host),
    } as const;
    const site = await openSite({ ...how, publicHost }, [ownGames(catalog.games), feature]);
    attempt(() => {
      store.set('address', site.networkUrls[0] ?? site.url);
      // A restart often follows the mending of what held them.
      store.handIns.release();
    });
    const look = (): void => {
      for (const step of [() => edits.look(), () => keepTimetable(course)]) attempt(step);
      host.wake();
    };
    const timer = setInterval(look, LOOK_MS);
    look();
    return {
      ...site,
      async close() {
        clearInterval(timer);
        await Promise.all([site.close(), supervisor.close()]);
        store.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
