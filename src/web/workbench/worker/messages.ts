import type { Job } from '../../../arena/executor.ts';
import type { Verdict } from '../../../referee/match.ts';
import type { LogEntry } from '../../../referee/replay.ts';

export const OWN_NAME = 'your bot';

export type Language = 'ts' | 'python';

/** The user's one file. */
export interface Source {
  readonly language: Language;
  readonly fileName: string;
  readonly code: string;
}

/** A built-in bot or, with `source`, the user's. */
export interface BenchBot {
  readonly name: string;
  readonly source?: Source;
}

/** Pyodide. The page fetches it, as the worker may not. */
export type PythonFiles = Readonly<Record<'loader' | 'runtime' | 'wasm' | 'library', Blob>>;

/** Python cannot hear a message while it runs, so all the jobs come in one. They have one `source`. */
export type ToWorker =
  | { readonly type: 'start-python'; readonly files: PythonFiles }
  | { readonly type: 'play'; readonly jobs: readonly Job<BenchBot>[]; readonly gameUrls: readonly string[] };

export interface Call {
  readonly line: number;
  /** The function that the line is in. */
  readonly name?: string;
}

/** What the user's code did wrong. */
export interface Fault {
  readonly message: string;
  readonly line?: number;
  /** The calls that led to that line, the latest first. */
  readonly callers?: readonly Call[];
  /** What is likely to mend it. */
  readonly hint?: string;
}

/** One time that the bot was asked. With the game's actions, this gives the whole message. */
export interface Exchange {
  /** Counted from 1, over all seats. */
  readonly turn: number;
  readonly timeLeftMs: number | null;
  /** Why the answer before this one was refused. */
  readonly error?: string;
  /** As it was sent. Absent if none came. */
  answer?: string;
}

/** Why the bot may score otherwise at the command line, as shown by playing this seed again. */
export interface Doubt {
  readonly cause: 'memory' | 'chance' | 'set-order';
  readonly seed: string;
  /** Those that go through a set. */
  readonly lines?: readonly number[];
}

/** The end of a log that is too long to keep whole. */
export interface LogTail {
  readonly linesLeftOut: number;
  readonly entries: readonly LogEntry[];
}

/** What the worker says. It tells each thing at once, as it may never get to say anything more. */
export type FromWorker =
  | { readonly type: 'python-started' }
  /** The user's code is about to run. `actions` are those since the last such message. */
  | {
      readonly type: 'running';
      readonly actions: readonly unknown[];
      readonly allowedMs: number | null;
      /** Absent for `start` and `end`. */
      readonly exchange?: Exchange;
    }
  /** It has been running for a while, in the loop that begins on this line. */
  | { readonly type: 'looping'; readonly line: number }
  | { readonly type: 'answered'; readonly answer?: string }
  | { readonly type: 'log'; readonly entry: LogEntry }
  | { readonly type: 'log-tail'; readonly tail: LogTail }
  | {
      readonly type: 'played';
      readonly actions: readonly unknown[];
      readonly outcome: Verdict;
      readonly fault?: Fault;
    }
  /** No other seed will do better. */
  | { readonly type: 'unplayable'; readonly fault: Fault }
  /** The game under way is lost, and so is the worker. */
  | { readonly type: 'broken'; readonly fault: Fault }
  | { readonly type: 'finished'; readonly doubt?: Doubt };
