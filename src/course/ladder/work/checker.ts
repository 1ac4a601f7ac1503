import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Executor } from '../../../arena/executor.ts';
import { connectRedis } from '../../../arena/redis/connection.ts';
import { countingExecutor, threadsForChecks } from '../../../arena/thread-executor.ts';
import { drawSecret } from '../../../system/secrets.ts';
import { MarkingWriter } from '../../marking/marking-writer.ts';
import { Slots } from '../../marking/slots.ts';
import { readKit } from '../../submissions/read-kit.ts';
import type { HandIn } from '../store/hand-ins.ts';
import { type Bench, check, testOfChecks } from './check.ts';
import { faultInACourse, holdForRetry } from './held.ts';
import type { Work } from './lanes.ts';

const LOOK_MS = 50;
/** A process stays for so long with nothing to do, and makes so many checks at most. */
const IDLE_MS = 15_000;
const MOST_CHECKS = 500;
const AT_ONCE_ON_WORKERS = 32;

/** Checks hand-ins as they come, until none has come for a while or the settings change. */
export async function checkHandIns(work: Work): Promise<void> {
  const { course, reporter, stoppable, jobs = availableParallelism() } = work;
  const { settings, catalog } = course;
  const { game } = settings.setup;
  const kit = await readKit(settings.kit);
  const { test, setup, opponent } = testOfChecks(settings);
  const file = MarkingWriter.hold(course.checksFile, game);
  file.setTests([test], new Map(opponent && [[test.opponent, opponent]]));
  const redis = work.redis === undefined ? undefined : await connectRedis(work.redis, reporter.say);
  const executor: Executor = redis
    ? new (await import('../../../arena/redis/redis-executor.ts')).RedisExecutor(
        redis,
        drawSecret(),
        game,
        reporter.say,
      )
    : countingExecutor(catalog, threadsForChecks(jobs));
  const builds = new Slots(threadsForChecks(jobs));
  const bench = { course, settings, kit, test, opponent, file, executor, builds, setup };
  const atOnce = redis ? AT_ONCE_ON_WORKERS : executor.capacity;
  await stoppable(
    () => checkAll(work, bench, atOnce).finally(() => executor.close()),
    async () => redis && executor.close(),
  );
  file.close();
}

async function checkAll({ course, logFault, reporter }: Work, bench: Bench, atOnce: number): Promise<void> {
  const { store } = course;
  /** By student: each has one at a time, so that nobody can crowd the others out. */
  const running = new Map<number, HandIn>();
  let [started, busyAt] = [0, performance.now()];
  let fault: unknown;
  const start = (handIn: HandIn): void => {
    store.handIns.setState(handIn.id, 'checking');
    running.set(handIn.student, handIn);
    started++;
    const hold = (error: unknown): void => {
      const cause = faultInACourse(error);
      if (handIn.tries === 0) logFault(`A hand-in could not be checked, and will be tried again: ${cause}`);
      holdForRetry(store, handIn, cause);
    };
    // As a unit of work, it clears what was last said, such as that no worker is playing.
    void reporter
      .during('checks', 1, (advance) => check(bench, handIn).then(() => advance(), hold))
      .catch((error: unknown) => {
        fault = error;
      })
      .finally(() => running.delete(handIn.student));
  };
  for (; ; await sleep(LOOK_MS)) {
    if (fault) throw fault;
    const isLeaving = started >= MOST_CHECKS || course.settings !== bench.settings;
    for (const handIn of isLeaving || running.size >= atOnce ? [] : store.handIns.due(Date.now())) {
      // Those that are tried again go one by one, to find the one that ends the process.
      const isInTheWay = (other: HandIn): boolean =>
        other.student === handIn.student || (other.tries > 0 && handIn.tries > 0);
      if (running.size < atOnce && ![...running.values()].some(isInTheWay)) start(handIn);
    }
    if (running.size > 0) busyAt = performance.now();
    else if (isLeaving || performance.now() - busyAt > IDLE_MS) return;
  }
}
