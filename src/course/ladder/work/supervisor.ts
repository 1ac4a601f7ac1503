import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { messageOf } from '../../../core/errors.ts';
import { packageFile } from '../../../system/paths.ts';
import type { Course } from '../course.ts';
import type { LaneName, LaneStatus } from '../views/types.ts';
import { holdForRetry } from './held.ts';
import { LANES, type Machine } from './lanes.ts';
import type { LaneNews, LaneOrder } from './run-lane.ts';

/** Before a lane is started again: where another process has it, and at least and at most after a fault. */
const REST_MS = { taken: 2000, first: 2000, most: 60_000 };

interface LaneState {
  child?: ChildProcess;
  restUntil: number;
  faults: number;
  fault?: LaneStatus['fault'];
}

/** Starts a process for each lane that has work. They end with this one, however it ends. */
export class Supervisor {
  private readonly states = new Map<LaneName, LaneState>();
  private isClosed = false;

  constructor(
    private readonly course: Course,
    private readonly machine: Machine,
    private readonly say: (line: string) => void,
    lanes = Object.keys(LANES) as LaneName[],
    private readonly sayOfFault = say,
  ) {
    for (const lane of lanes) this.states.set(lane, { restUntil: 0, faults: 0 });
  }

  look(): void {
    for (const [lane, state] of this.states) {
      if (this.isClosed || state.child || performance.now() < state.restUntil) continue;
      if (LANES[lane].hasWork(this.course)) this.start(lane, state);
      else if (state.fault) this.settle(lane, state);
    }
  }

  /** With a fault that a full disk has kept out of the database. */
  statusOf(lane: LaneName): LaneStatus {
    const status = this.course.store.reports.statusOf(lane);
    const { fault } = this.states.get(lane) ?? {};
    return status.progress || !fault ? status : { fault };
  }

  /** What was cut off goes on at the next start. */
  async close(): Promise<void> {
    this.isClosed = true;
    const children = [...this.states.values()].flatMap(({ child }) => child ?? []);
    await Promise.allSettled(children.map((child) => child.kill() && once(child, 'exit')));
  }

  private start(lane: LaneName, state: LaneState): void {
    const { folder, catalog } = this.course;
    const { sources } = catalog;
    const order: LaneOrder = { lane, folder, sources, redis: this.machine.redis, jobs: this.machine.jobs };
    const child = fork(packageFile('dist', 'course-lane.js'), [lane], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      execArgv: [],
    });
    let [fault, isTaken]: [string | undefined, boolean] = [undefined, false];
    const end = (cause: string | undefined): void => {
      if (state.child !== child) return;
      state.child = undefined;
      if (isTaken) state.restUntil = performance.now() + REST_MS.taken;
      else if (!this.isClosed) this.settle(lane, state, fault ?? cause);
    };
    state.child = child;
    child.on('message', (news: LaneNews) => {
      if ('line' in news) (news.isOfAFault ? this.sayOfFault : this.say)(news.line);
      else if ('fault' in news) fault = news.fault;
      else isTaken = true;
    });
    child.on(
      'error',
      (error) => child.pid === undefined && end(`cannot start a process: ${messageOf(error)}`),
    );
    child.on('close', (code, signal) => {
      const isOrderly = code === 0 || signal === 'SIGTERM' || signal === 'SIGINT';
      end(isOrderly ? undefined : `its process ended with ${signal ?? `exit code ${code}`}`);
    });
    if (child.connected) child.send(order);
  }

  private settle(lane: LaneName, state: LaneState, cause?: string): void {
    const { store } = this.course;
    const text = cause && `The ${lane} have stopped, and will be tried again: ${cause}`;
    if (text && text !== state.fault?.text) this.sayOfFault(text);
    state.fault = text ? { at: Date.now(), text } : undefined;
    state.faults = text ? state.faults + 1 : 0;
    store.reports.setStatus(lane, { fault: state.fault });
    if (!text) return;
    state.restUntil = performance.now() + Math.min(REST_MS.most, REST_MS.first * 2 ** (state.faults - 1));
    try {
      // One of them may be what ended the process, and must not keep all others from their checks.
      for (const handIn of lane === 'checks' ? store.handIns.unchecked() : [])
        if (handIn.state === 'checking') holdForRetry(store, handIn, cause);
    } catch {
      // On a full disk they stay as they are, and are checked again all the same.
    }
  }
}
