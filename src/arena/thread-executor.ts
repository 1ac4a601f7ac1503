import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type ResourceLimits, receiveMessageOnPort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Catalog } from '../core/catalog.ts';
import { GameError, InputError, MachineError, RetryableError } from '../core/errors.ts';
import { packageFile } from '../system/paths.ts';
import type { Audience } from './audience.ts';
import type { Job, LocalExecutor, Played, Unseeded } from './executor.ts';
import { MendingExecutor } from './mending-executor.ts';
import { SharedLock } from './shared-lock.ts';

/** An error that is thrown across threads loses its class, and with that its owner, so it goes as data. */
export type ThreadAnswer = Played[] | Pick<Error, 'name' | 'message'>;

/** With no limits V8 lets garbage pile up, and each bot's start costs more the larger this process is. */
export const HEAPS = {
  batch: { maxYoungGenerationSizeMb: 12 },
  freshProcesses: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 1024 },
} as const;

/** For games that count. */
export function countingExecutor(catalog: Catalog, jobs: number | undefined): LocalExecutor {
  return new MendingExecutor(catalog, new ThreadExecutor(catalog, jobs));
}

/** For a course's checks. Two more than are kept busy, as a bot that hangs holds a thread and no core. */
export const threadsForChecks = (jobs = availableParallelism()): number => Math.min(jobs, 8) + 2;

/** Plays jobs on threads of this machine, each of which has an InlineExecutor. */
export class ThreadExecutor implements LocalExecutor {
  private readonly lock = new SharedLock();
  private readonly pool: Piscina;

  constructor(
    catalog: Catalog,
    readonly capacity = availableParallelism(),
    resourceLimits: ResourceLimits = HEAPS.freshProcesses,
  ) {
    this.pool = new Piscina({
      filename: pathToFileURL(packageFile('dist', 'executor-thread.js')).href,
      name: 'play',
      workerData: { sources: catalog.sources, threads: capacity },
      resourceLimits,
      minThreads: capacity,
      maxThreads: capacity,
      // An idle thread must still hear from its bots' processes.
      atomics: 'disabled',
    });
  }

  async play(job: Job): Promise<Played> {
    return (await this.playSeeds([job], BigInt64Array.of(job.seed)))[0]!;
  }

  playSeeds(jobs: readonly Unseeded[], seeds: BigInt64Array, audience?: Audience): Promise<Played[]> {
    return this.lock.together(() => this.run(jobs, seeds, audience));
  }

  /** Lets the games in hand end. All threads are idle then, so each takes one call to end its bots. */
  async close(): Promise<void> {
    const { pool, lock } = this;
    await lock.alone(() => Promise.allSettled(pool.threads.map(() => pool.run(null, { name: 'close' }))));
    await pool.destroy();
  }

  private async run(jobs: readonly Unseeded[], seeds: BigInt64Array, audience?: Audience): Promise<Played[]> {
    const answer: ThreadAnswer = await (audience
      ? this.runFor(audience, jobs, seeds)
      : this.pool.run([jobs, seeds]));
    if (Array.isArray(answer)) return answer;
    throw new ({ GameError, InputError, MachineError, RetryableError }[answer.name] ?? Error)(answer.message);
  }

  /** News comes through a port, and any message the other way stops the games. */
  private async runFor(
    audience: Audience,
    jobs: readonly Unseeded[],
    seeds: BigInt64Array,
  ): Promise<ThreadAnswer> {
    const { port1: port, port2: theirs } = new MessageChannel();
    const stop = (): void => port.postMessage('stop');
    port.on('message', (news) => audience.hear(news));
    audience.signal.addEventListener('abort', stop);
    try {
      return await this.pool.run([jobs, seeds, theirs], { transferList: [theirs] });
    } finally {
      audience.signal.removeEventListener('abort', stop);
      // The answer has a port of its own, and may overtake the news.
      for (let left = receiveMessageOnPort(port); left; left = receiveMessageOnPort(port))
        audience.hear(left.message);
      port.close();
    }
  }
}
