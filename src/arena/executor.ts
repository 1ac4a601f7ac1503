import pMap from 'p-map';
import type { RunSettings } from '../core/settings.ts';
import type { PreparedBot } from '../programs/prepare.ts';
import type { Replay } from '../referee/replay.ts';
import type { GameResult } from '../referee/results.ts';
import type { Scored } from '../referee/scoreboard.ts';
import type { PackedSetup } from '../referee/setup.ts';
import type { Audience } from './audience.ts';

/** A game to be played, as plain data, so that it can go to another thread or another machine. */
export interface Job<Bot = PreparedBot> {
  readonly setup: PackedSetup;
  readonly seed: bigint;
  /** By seat. */
  readonly bots: readonly Bot[];
  readonly settings: RunSettings;
  readonly wants: Wants;
  /** Actions that have been played already. */
  readonly from?: readonly unknown[];
  /** For a rank or a mark. Each bot then gets a fresh process, which is stopped between its turns. */
  readonly counts?: boolean;
}

/** What to bring back besides the scores. Less is faster. */
export interface Wants {
  /** A forfeited game's result always comes. */
  readonly result?: boolean;
  readonly replay?: boolean;
  readonly logs?: boolean;
  /** Asks for par, with this much time. */
  readonly parTimeMs?: number;
  /** The seats whose results are to have a review. */
  readonly reviewed?: readonly number[];
}

/** What came of a Job. */
export interface Played extends Scored {
  readonly result?: GameResult;
  readonly replay?: Replay;
  readonly logs?: Replay['logs'];
  /** The best game known on this seed. */
  readonly parReplay?: Replay;
}

/** Plays jobs: on this thread, on threads, on other machines, or in a browser's worker. */
export interface Executor<Bot = PreparedBot, Result = Played> {
  /** How many calls of `play` keep it busy. */
  readonly capacity: number;
  play(job: Job<Bot>): Promise<Result>;
  /** Ends its threads and its bots' processes. */
  close(): Promise<void>;
}

/** An Executor on this machine, where the cost of a call is as much as that of a quick game. */
export interface LocalExecutor extends Executor {
  /** Plays each of the jobs on the first seed, then each on the second, and so on. They share one setup. */
  playSeeds(jobs: readonly Unseeded[], seeds: BigInt64Array, audience?: Audience): Promise<Played[]>;
}

export type Unseeded = Omit<Job, 'seed'>;

/** Plays a stream of jobs, taking each only when there is room for it, and tells of each game as it ends. */
export async function playEach<Bot, Result, Task extends { readonly job: Job<Bot> }>(
  executor: Executor<Bot, Result>,
  tasks: Iterable<Task> | AsyncIterable<Task>,
  onPlayed: (played: Result, task: Task) => void,
  concurrency = executor.capacity,
): Promise<void> {
  await pMap(tasks, async (task) => onPlayed(await executor.play(task.job), task), { concurrency });
}
