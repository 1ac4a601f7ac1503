import type { Verdict } from '../../../referee/match.ts';
import type { LogEntry } from '../../../referee/replay.ts';
import type { Scored } from '../../../referee/scoreboard.ts';
import type { PackedSetup } from '../../../referee/setup.ts';
import type { Doubt, Exchange, Fault, Language } from '../worker/messages.ts';
import type { Choices } from './choices.ts';

// All of this is stored as it is. A change needs a new HISTORY_FORMAT.

/** The user's code at one time, and what it was run on. */
export interface Version {
  readonly id: string;
  readonly game: string;
  /** Counted from 1 for each game. */
  readonly number: number;
  /** In ms since 1970. */
  readonly at: number;
  readonly language: Language;
  readonly code: string;
  /** Absent for code that was only put aside. */
  readonly run?: Run;
}

export interface Run {
  readonly choices: Choices;
  readonly setup: PackedSetup;
  readonly seedCount: number;
  /** In the order of the seeds. */
  readonly games: GameInRun[];
  /** By built-in bot, in the order of the seeds. */
  readonly yardsticks: Readonly<Record<string, Scored[]>>;
  /** Why the code could not be played at all. */
  fault?: Fault;
  /** Why the rest of the seeds were not played, where that was not the user's wish. */
  stoppedBy?: 'slow-turn' | 'timeouts';
  doubt?: Doubt;
  /** The loop of a slow turn, while that lasts. It is stored in case the loop takes all memory, and the page with it. */
  slowLine?: number;
}

export interface GameInRun {
  readonly seed: string;
  /** Null for the game that was under way when the run was stopped. */
  readonly outcome: Verdict | null;
  readonly turns: number;
  readonly fault?: Fault;
  /** The first answer that was refused. */
  readonly refusal?: { readonly turn: number; readonly cause: string };
}

/** What it takes to watch a game. It is far larger than the rest, and so is not kept for every game. */
export interface GameRecord {
  readonly actions: unknown[];
  readonly logs: LogEntry[];
  readonly exchanges: Exchange[];
}

/** By the index of the game. */
export type Records = (GameRecord | undefined)[];
