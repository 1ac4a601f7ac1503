// A course's background work. Each kind runs in a process of its own, so that none holds up the site or another
// kind, and so that its memory goes back to the system when it is done.

import type { Reporter } from '../../reporter.ts';
import type { Stoppable } from '../../tournament/coordinate.ts';
import type { Course } from '../course.ts';
import type { LaneName } from '../views/types.ts';
import { reportToMake, roundToPlay, untested } from './due.ts';

/** What the command line says of where games are played. */
export interface Machine {
  readonly redis?: string;
  readonly jobs?: number;
}

export interface Work extends Machine {
  readonly course: Course;
  readonly reporter: Reporter;
  readonly stoppable: Stoppable;
  /** A line for the server's log. */
  log(line: string): void;
  /** The same for a fault that is stored, and which a command that waits tells in its own words. */
  logFault(line: string): void;
  /** Ends the process, as a signal would. */
  quit(): void;
}

interface Lane {
  /** The site has 0, and a higher one gets less of a busy machine. */
  readonly niceness: number;
  hasWork(course: Course): boolean;
  load(): Promise<(work: Work) => Promise<void>>;
}

export const LANES: Readonly<Record<LaneName, Lane>> = {
  checks: {
    niceness: 4,
    hasWork: ({ store }) => store.handIns.due(Date.now()).length > 0,
    load: async () => (await import('./checker.ts')).checkHandIns,
  },
  rounds: {
    niceness: 9,
    hasWork: (course) => roundToPlay(course) !== undefined,
    load: async () => (await import('./round-player.ts')).playRound,
  },
  marks: {
    niceness: 9,
    hasWork: (course) => reportToMake(course) !== undefined || untested(course).length > 0,
    load: async () => (await import('./marker.ts')).markAndCompare,
  },
};
