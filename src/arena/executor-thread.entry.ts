import { workerData } from 'piscina';
import { messageOf } from '../core/errors.ts';
import type { GameSource } from '../core/own-game/definition.ts';
import { catalogWith } from '../system/known-games.ts';
import { InlineExecutor } from './inline-executor.ts';
import type { ThreadAnswer } from './thread-executor.ts';

const { sources, threads }: { sources: GameSource[]; threads: number } = workerData;
const executor = new InlineExecutor(await catalogWith(sources), threads);

export function play(call: Parameters<typeof executor.playSeeds>): Promise<ThreadAnswer> {
  return executor.playSeeds(...call).catch((error: unknown) => ({
    name: error instanceof Error ? error.name : 'Error',
    message: messageOf(error),
  }));
}

export function close(): Promise<void> {
  return executor.close();
}
