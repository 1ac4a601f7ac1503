import type { Job } from '../../arena/executor.ts';
import type { Verdict } from '../../referee/match.ts';
import type { LogEntry } from '../../referee/replay.ts';

export const OWN_NAME = 'your bot';

/** A built-in bot or, with `code`, the user's. */
export interface BenchBot {
  readonly name: string;
  readonly code?: string;
}

/** What the worker is sent. */
export interface ToWorker {
  readonly job: Job<BenchBot>;
  readonly gameUrls: readonly string[];
}

/** What the user's code did wrong. */
export interface Fault {
  readonly message: string;
  readonly line?: number;
}

/** What the worker says. It tells each action and log at once, as it may never get to say anything more. */
export type FromWorker =
  | {
      readonly type: 'progress';
      /** Those since the last message. */
      readonly actions: readonly unknown[];
      /** How long the user's code may take from now on; null while it is not running. */
      readonly allowedMs: number | null;
      readonly isStartUp?: boolean;
    }
  | { readonly type: 'log'; readonly entry: LogEntry }
  | { readonly type: 'fault'; readonly fault: Fault; readonly isUnplayable?: boolean }
  | { readonly type: 'done'; readonly outcome: Verdict; readonly fault?: Fault };
