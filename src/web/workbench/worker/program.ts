// The user's code stands in for a process of the command line: it is sent lines, answers with lines, and may crash.
import type { Fault } from './messages.ts';

export interface Request {
  /** A message of the bot protocol. */
  readonly line: string;
  readonly needsAnswer: boolean;
  /** Says to start the code anew first. With 'reordered', Python goes through its sets backwards. */
  readonly restart?: 'plain' | 'reordered';
}

/**
 * Work that needs the user's code. It yields requests, and is given each answer or thrown a Crash. It is no
 * promise, since Python reads its input in a call that has to return the next line at once.
 */
export type Talk<Result> = Generator<Request, Result, string | undefined>;

export class Crash extends Error {
  /** `isAtLoad` says that the code failed before it read a message. */
  constructor(
    readonly fault: Fault,
    readonly isAtLoad = false,
  ) {
    super(fault.message);
  }
}

/** The user's code has taken the worker with it. */
export class Breakdown extends Error {}

/** What a program tells besides its answers. */
export interface Listener {
  onLog(text: string): void;
  /** The request under way is slow, and in the loop that begins on this line. */
  onLoop(line: number): void;
  /** This line went through a set that was reordered. */
  onReordered(line: number): void;
}

/** After this long on one request, a program looks where its time goes. */
export const SLOW_MS = 500;
