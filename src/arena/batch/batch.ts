import { availableParallelism } from 'node:os';
import type { Seeds } from '../../core/seeds.ts';
import { openLanes } from './lanes.ts';
import type { BatchPlan, Chunk } from './plan.ts';
import type { Lane } from './player.ts';

/** Long enough to hide the cost of a message, short enough for smooth progress and an even finish. */
const CHUNK_MS = 50;
const MAX_CHUNK_SEEDS = 4096;
/** How far the other lanes may run ahead of a slow game, which bounds memory. */
const CHUNKS_AHEAD_A_LANE = 32;

/** Plays every seed, several at once, and gives the results in the order of the seeds. */
export async function* playBatch(
  plan: BatchPlan,
  seeds: Seeds,
  jobs = availableParallelism(),
): AsyncGenerator<Chunk> {
  const lanes = await openLanes(plan, Math.min(jobs, seeds.count));
  const idle = [...lanes];
  const unplayed = seeds[Symbol.iterator]();
  const pending: Promise<Chunk>[] = [];
  let left = seeds.count;
  let chunkSize = 1;

  async function playOn(lane: Lane): Promise<Chunk> {
    const taken = new BigInt64Array(Math.min(chunkSize, Math.ceil(left / lanes.length)));
    for (let index = 0; index < taken.length; index++) taken[index] = unplayed.next().value;
    left -= taken.length;
    const startedAt = performance.now();
    const chunk = await lane.play(taken);
    const fitting = Math.floor((taken.length * CHUNK_MS) / (performance.now() - startedAt));
    chunkSize = Math.max(1, Math.min(fitting, taken.length * 4, MAX_CHUNK_SEEDS));
    idle.push(lane);
    feedLanes();
    return chunk;
  }

  function feedLanes(): void {
    while (left > 0 && idle.length > 0 && pending.length < lanes.length * CHUNKS_AHEAD_A_LANE) {
      const chunk = playOn(idle.pop()!);
      // A failure is thrown when its turn comes.
      chunk.catch(() => {});
      pending.push(chunk);
    }
  }

  try {
    for (feedLanes(); pending.length > 0; feedLanes()) yield await pending.shift()!;
  } finally {
    left = 0;
    await Promise.allSettled(pending);
    await Promise.allSettled(lanes.map((lane) => lane.close()));
  }
}
