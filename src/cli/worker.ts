import type { Command } from 'commander';
import type { Executor } from '../arena/executor.ts';
import { connectRedis, describeRedis } from '../arena/redis/connection.ts';
import { work } from '../arena/redis/worker.ts';
import { countingExecutor, threadsForChecks } from '../arena/thread-executor.ts';
import { plural } from '../core/text.ts';
import { loadGames } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { addFlags, always, CONFINEMENT_FLAGS, type FlagValues, shared, word } from './flags.ts';
import { confinedSettingsFromFlags } from './from-flags.ts';

const FLAGS = {
  redis: always(word('--redis <url>', 'the Redis that a tournament or a course is given with --redis')),
  ...shared('game', 'jobs'),
  ...CONFINEMENT_FLAGS,
};

export function define(command: Command): void {
  addFlags(command, FLAGS).action(worker);
}

async function worker(flags: FlagValues<typeof FLAGS>): Promise<void> {
  const settings = confinedSettingsFromFlags(flags);
  const catalog = await loadGames(flags.game ?? []);
  const redis = await connectRedis(flags.redis, notify);
  const executor = countingExecutor(catalog, settings.jobs);
  notify(
    `Waiting for games from ${describeRedis(flags.redis)}, to play ${plural(executor.capacity, 'game')} at a time.`,
  );
  let forChecks: Executor | undefined;
  const checkExecutor = (): Executor => {
    forChecks ??= countingExecutor(catalog, threadsForChecks(settings.jobs));
    return forChecks;
  };
  try {
    await work({ redis, catalog, executor, checkExecutor, settings }, notify);
  } finally {
    await Promise.all([executor.close(), forChecks?.close()]);
    redis.disconnect();
  }
}
