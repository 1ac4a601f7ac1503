import type { Catalog } from '../core/catalog.ts';
import { isWhole } from '../programs/inventory.ts';
import type { PreparedBot, UserBot } from '../programs/prepare.ts';
import { prepareAgain } from '../programs/stored-bot.ts';
import { withRetries } from '../system/retries.ts';
import type { Audience } from './audience.ts';
import type { Job, LocalExecutor, Played, Unseeded } from './executor.ts';

/** Plays again what a passing fault of the machine has spoilt, and first makes anew what the cache has lost. */
export class MendingExecutor implements LocalExecutor {
  /** By the id of a bot that lost its files: what took its place. That may have lost them too. */
  private readonly successors = new Map<string, Promise<UserBot>>();

  constructor(
    private readonly catalog: Catalog,
    private readonly inner: LocalExecutor,
  ) {}

  get capacity(): number {
    return this.inner.capacity;
  }

  async play(job: Job): Promise<Played> {
    return (await this.playSeeds([job], BigInt64Array.of(job.seed)))[0]!;
  }

  playSeeds(jobs: readonly Unseeded[], seeds: BigInt64Array, audience?: Audience): Promise<Played[]> {
    return withRetries(async (isAgain) => {
      if (!isAgain && this.successors.size === 0) return this.inner.playSeeds(jobs, seeds, audience);
      const mended: Unseeded[] = [];
      for (const job of jobs) {
        const bots = await Promise.all(job.bots.map((bot) => this.latest(bot, job, isAgain)));
        mended.push({ ...job, bots });
      }
      return this.inner.playSeeds(mended, seeds, audience);
    });
  }

  close(): Promise<void> {
    return this.inner.close();
  }

  private async latest(bot: PreparedBot, job: Unseeded, isInDoubt: boolean): Promise<PreparedBot> {
    if (bot.kind === 'built-in') return bot;
    // Entrants who handed in the same files have the same id.
    const key = JSON.stringify([bot.id, bot.name]);
    if (this.successors.has(key)) {
      const successor = await this.successors.get(key)!;
      return successor.id === bot.id ? bot : this.latest(successor, job, isInDoubt);
    }
    if (!isInDoubt || (bot.launch.copies ?? []).every((folder) => isWhole(folder))) return bot;
    const again = prepareAgain(this.catalog.findRules(job.setup), bot, job.settings);
    this.successors.set(key, again);
    return again;
  }
}
