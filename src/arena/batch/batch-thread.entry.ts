import { workerData } from 'piscina';
import type { BatchPlan, Chunk } from './plan.ts';
import { ChunkPlayer } from './player.ts';

const { plan, laneCount }: { plan: BatchPlan; laneCount: number } = workerData;
const player = new ChunkPlayer(plan, laneCount);

export function play(seeds: BigInt64Array): Promise<Chunk> {
  return player.play(seeds);
}

export function close(): Promise<void> {
  return player.close();
}
