import { setImmediate } from 'node:timers/promises';
import { packageFile } from '../../system/package-files.ts';
import type { BatchPlan } from './plan.ts';
import { ChunkPlayer, type Lane } from './player.ts';

/** Left alone, each thread's heap for new objects keeps growing through a long batch, to no gain. */
const YOUNG_HEAP_MB = 12;

export async function openLanes(plan: BatchPlan, count: number): Promise<Lane[]> {
  if (count === 1) return [localLane(plan)];
  const { Piscina } = await import('piscina');
  // A pool for each thread, as each must be told by name to end its bots' processes.
  return Array.from({ length: count }, () => {
    const thread = new Piscina({
      filename: packageFile('dist', 'batch-thread.js'),
      name: 'play',
      workerData: { plan, laneCount: count },
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      minThreads: 1,
      maxThreads: 1,
      // An idle thread must still hear from its bots' processes.
      atomics: 'disabled',
    });
    return {
      play: (seeds) => thread.run(seeds),
      close: () => thread.run(null, { name: 'close' }).finally(() => thread.destroy()),
    };
  });
}

function localLane(plan: BatchPlan): Lane {
  const player = new ChunkPlayer(plan, 1);
  return {
    async play(seeds) {
      // Built-in bots never wait, so without this no output or signal would get its turn.
      await setImmediate();
      return player.play(seeds);
    },
    close: () => player.close(),
  };
}
