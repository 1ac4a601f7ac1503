import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { ResourceLimits } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Catalog } from '../core/catalog.ts';
import { GameError, InputError } from '../core/errors.ts';
import { packageFile } from '../system/paths.ts';
import type { Executor, Job, Played } from './executor.ts';
import { SharedLock } from './shared-lock.ts';

/** An error that is thrown across threads loses its class, and with that its owner, so it goes as data. */
export type ThreadAnswer = Played[] | Pick<Error, 'name' | 'message'>;

/** With no limits V8 lets garbage pile up, and each bot's start costs more the larger this process is. */
export const HEAPS = {
  batch: { maxYoungGenerationSizeMb: 12 },
  freshProcesses: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 1024 },
} as const;

/** Plays jobs on threads of this machine, each of which has an InlineExecutor. */
export class ThreadExecutor implements Executor {
  /** Other heavy work, such as a build, goes through this too. */
  readonly lock = new SharedLock();
  private readonly pool: Piscina;

  constructor(
    catalog: Catalog,
    readonly capacity = availableParallelism(),
    resourceLimits: ResourceLimits = HEAPS.freshProcesses,
  ) {
    this.pool = new Piscina({
      filename: pathToFileURL(packageFile('dist', 'executor-thread.js')).href,
      name: 'play',
      workerData: { sources: catalog.games.flatMap(({ source }) => source ?? []), threads: capacity },
      resourceLimits,
      minThreads: capacity,
      maxThreads: capacity,
      // An idle thread must still hear from its bots' processes.
      atomics: 'disabled',
    });
  }

  async play(jobs: readonly Job[]): Promise<Played[]> {
    const played = await this.lock.together(() => this.run(jobs));
    for (let index = 0; index < jobs.length; index++) {
      if (!jobs[index]!.counts || played[index]!.forfeit?.status !== 'timeout') continue;
      const [again] = await this.lock.alone(() => this.run([jobs[index]!]));
      played[index] = { ...again!, wasRetried: true };
    }
    return played;
  }

  /** Lets the games in hand end. All threads are idle then, so each takes one call to end its bots. */
  async close(): Promise<void> {
    const { pool, lock } = this;
    await lock.alone(() => Promise.allSettled(pool.threads.map(() => pool.run(null, { name: 'close' }))));
    await pool.destroy();
  }

  private async run(jobs: readonly Job[]): Promise<Played[]> {
    const answer: ThreadAnswer = await this.pool.run(jobs);
    if (Array.isArray(answer)) return answer;
    throw new ({ GameError, InputError }[answer.name] ?? Error)(answer.message);
  }
}
