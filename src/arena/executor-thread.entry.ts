import { workerData } from 'piscina';
import { messageOf } from '../core/errors.ts';
import type { GameSource } from '../core/own-game/definition.ts';
import { catalogWith } from '../system/known-games.ts';
import type { Job } from './executor.ts';
import { InlineExecutor } from './inline-executor.ts';
import type { ThreadAnswer } from './thread-executor.ts';

const { sources, threads }: { sources: GameSource[]; threads: number } = workerData;
const executor = new InlineExecutor(await catalogWith(sources), threads);

export function play(jobs: readonly Job[]): Promise<ThreadAnswer> {
  return executor.play(jobs).catch((error: unknown) => ({
    name: error instanceof Error ? error.name : 'Error',
    message: messageOf(error),
  }));
}

export function close(): Promise<void> {
  return executor.close();
}
