import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { packageFile } from '../../system/package-files.ts';
import { SharedLock } from '../shared-lock.ts';
import type { GameJob, RecordedGame } from './job.ts';

/** Plays games that count on this machine's threads, each with fresh processes. */
export class GameRunner {
  /** Other heavy work, such as a build, goes through this too. */
  readonly gate = new SharedLock();
  private pool: Piscina<GameJob, RecordedGame> | undefined;

  constructor(readonly jobs = availableParallelism()) {}

  /** A busy machine must cost nobody a game, so one that timed out is played once more, alone. */
  async play(job: GameJob): Promise<RecordedGame> {
    const played = await this.gate.together(() => this.run(job));
    if (played.result.seats.every(({ status }) => status !== 'timeout')) return played;
    return { ...(await this.gate.alone(() => this.run(job))), wasRetried: true };
  }

  /** Lets the games in hand end, so that their bots do. */
  async close(): Promise<void> {
    await this.gate.alone(async () => this.pool?.destroy());
  }

  private run(job: GameJob): Promise<RecordedGame> {
    this.pool ??= new Piscina({
      filename: pathToFileURL(packageFile('dist', 'contest-thread.js')).href,
      minThreads: this.jobs,
      maxThreads: this.jobs,
      // A thread that blocks while it waits for work could not reap its bots.
      atomics: 'disabled',
      // With no limits V8 lets garbage pile up, and each bot's start costs more the larger this process is.
      resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 1024 },
    });
    return this.pool.run(job);
  }
}
