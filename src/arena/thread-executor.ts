import { availableParallelism } from 'node:os';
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
  private readonly threads: Piscina[] = [];
  private readonly idle: Piscina[] = [];
  private readonly waiting: ((thread: Piscina) => void)[] = [];

  constructor(
    private readonly catalog: Catalog,
    readonly capacity = availableParallelism(),
    private readonly heap: ResourceLimits = HEAPS.freshProcesses,
  ) {}

  async play(jobs: readonly Job[]): Promise<Played[]> {
    const played = await this.lock.together(() => this.run(jobs));
    for (let index = 0; index < jobs.length; index++) {
      if (!jobs[index]!.counts || played[index]!.forfeit?.status !== 'timeout') continue;
      const [again] = await this.lock.alone(() => this.run([jobs[index]!]));
      played[index] = { ...again!, wasRetried: true };
    }
    return played;
  }

  /** Lets the games in hand end, so that their bots do. */
  async close(): Promise<void> {
    const end = (thread: Piscina): Promise<void> =>
      thread.run(null, { name: 'close' }).finally(() => thread.destroy());
    await this.lock.alone(() => Promise.allSettled(this.threads.map(end)));
  }

  private async run(jobs: readonly Job[]): Promise<Played[]> {
    const thread =
      this.idle.pop() ??
      this.startThread() ??
      (await new Promise<Piscina>((take) => this.waiting.push(take)));
    try {
      const answer: ThreadAnswer = await thread.run(jobs);
      if (Array.isArray(answer)) return answer;
      throw new ({ GameError, InputError }[answer.name] ?? Error)(answer.message);
    } finally {
      const next = this.waiting.shift();
      if (next) next(thread);
      else this.idle.push(thread);
    }
  }

  /** A pool for each thread, as each must be told by name to end its bots' processes. */
  private startThread(): Piscina | undefined {
    if (this.threads.length === this.capacity) return undefined;
    const sources = this.catalog.games.flatMap(({ source }) => source ?? []);
    const thread = new Piscina({
      filename: packageFile('dist', 'executor-thread.js'),
      name: 'play',
      workerData: { sources, threads: this.capacity },
      resourceLimits: this.heap,
      minThreads: 1,
      maxThreads: 1,
      // An idle thread must still hear from its bots' processes.
      atomics: 'disabled',
    });
    this.threads.push(thread);
    return thread;
  }
}
