import type { Command } from 'commander';
import { GameRunner } from '../arena/contest/runner.ts';
import { connectRedis, describeRedis } from '../arena/redis/connection.ts';
import { work } from '../arena/redis/worker.ts';
import { plural } from '../core/text.ts';
import { notify } from '../system/notify.ts';
import { addConfinementFlags, type ConfinementFlags, confinementFromFlags } from './class/confinement.ts';
import { FLAGS } from './flags.ts';

interface WorkerFlags extends ConfinementFlags {
  readonly redis: string;
  readonly jobs?: number;
}

export function define(command: Command): void {
  command
    .requiredOption('--redis <url>', 'the Redis that `karst tournament --redis` uses')
    .addOption(FLAGS.jobs());
  addConfinementFlags(command).action(worker);
}

async function worker(flags: WorkerFlags): Promise<void> {
  const confinement = confinementFromFlags(flags);
  const redis = await connectRedis(flags.redis, notify);
  const runner = new GameRunner(flags.jobs);
  notify(
    `Waiting for games from ${describeRedis(flags.redis)}, to play ${plural(runner.jobs, 'game')} at a time.`,
  );
  try {
    await work({ redis, runner, confinement }, notify);
  } finally {
    await runner.close();
    redis.disconnect();
  }
}
