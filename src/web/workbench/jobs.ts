import type { Verdict } from '../../referee/match.ts';
import type { LogEntry } from '../../referee/replay.ts';
import type { PackedSetup } from '../../referee/setup.ts';

export const OWN_NAME = 'your bot';

/** One game, for the worker. */
export interface Job {
  readonly setup: PackedSetup;
  readonly seed: bigint;
  readonly seat: number;
  /** The built-in bot in the other seat, if the game has one. */
  readonly opponent: string;
  readonly player: { readonly code: string } | { readonly builtIn: string };
}

/** What the user's code did wrong. */
export interface Fault {
  readonly message: string;
  readonly line?: number;
}

/** What the worker says. It tells each action and log at once, as it may never get to say anything more. */
export type Word =
  | {
      readonly type: 'progress';
      /** Those since the last word. */
      readonly actions: readonly unknown[];
      /** How long the user's code may take from now on; null while it is not running. */
      readonly allowedMs: number | null;
      readonly isStartUp?: boolean;
    }
  | { readonly type: 'log'; readonly entry: LogEntry }
  | { readonly type: 'fault'; readonly fault: Fault; readonly isUnplayable?: boolean }
  | { readonly type: 'done'; readonly outcome: Verdict; readonly fault?: Fault };
