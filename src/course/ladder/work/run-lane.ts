import { setPriority } from 'node:os';
import { messageOf } from '../../../core/errors.ts';
import type { GameSource } from '../../../core/own-game/definition.ts';
import type { Reporter } from '../../reporter.ts';
import { tryLock } from '../../tournament/lock.ts';
import { Course } from '../course.ts';
import type { LaneName, LaneStatus } from '../views/types.ts';
import { LANES, type Machine, type Work } from './lanes.ts';

const STATUS_EVERY_MS = 1000;

/** The one message that a lane's process gets. It is no argument, as the URL of Redis may hold a password. */
export interface LaneOrder extends Machine {
  readonly lane: LaneName;
  readonly folder: string;
  readonly sources: readonly GameSource[];
}

export type LaneNews =
  | { readonly line: string; readonly isOfAFault?: true }
  | { readonly fault: string }
  | { readonly isTaken: true };

/** Does some of a lane's work, unless another process is at it. */
export async function runLane(
  { lane, folder, sources, ...machine }: LaneOrder,
  tell: (news: LaneNews) => void,
  means: Pick<Work, 'stoppable' | 'quit'>,
): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  try {
    lowerPriority(LANES[lane].niceness);
    const course = await Course.open(folder, sources);
    const unlock = tryLock(course.pathOf(`${lane}.lock`));
    if (!unlock) return tell({ isTaken: true });
    // No sooner, as games may still be running after a fault. It also keeps the lock from being garbage collected.
    process.once('exit', unlock);
    const { reports } = course.store;
    let status: LaneStatus = {};
    let written = status;
    timer = setInterval(() => {
      if (status !== written) reports.setStatus(lane, status);
      written = status;
    }, STATUS_EVERY_MS);
    const log = (line: string): void => tell({ line });
    const logFault = (line: string): void => tell({ line, isOfAFault: true });
    const reporter: Reporter = {
      say(note) {
        status = { ...status, note };
        log(note);
      },
      during(unit, total, work, earlier = 0) {
        let done = earlier;
        status = { progress: { unit, done, total } };
        return work((count = 1) => {
          done += count;
          status = { progress: { unit, done, total } };
        });
      },
    };
    reports.setStatus(lane, status);
    await (await LANES[lane].load())({ course, reporter, log, logFault, ...machine, ...means });
    reports.setStatus(lane, {});
  } catch (error) {
    tell({ fault: messageOf(error) });
  } finally {
    clearInterval(timer);
  }
}

/** Threads and bots that are started later get the same. */
function lowerPriority(niceness: number): void {
  try {
    setPriority(niceness);
  } catch {
    // The server itself runs lower still.
  }
}
