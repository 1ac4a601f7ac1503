import type { MessagePort } from 'node:worker_threads';
import { workerData } from 'piscina';
import { messageOf } from '../core/errors.ts';
import type { GameSource } from '../core/own-game/definition.ts';
import { catalogWith } from '../system/known-games.ts';
import type { Audience } from './audience.ts';
import type { Unseeded } from './executor.ts';
import { InlineExecutor } from './inline-executor.ts';
import type { ThreadAnswer } from './thread-executor.ts';

/** What the pool may call on a thread. */
interface Tasks {
  play(order: [Unseeded[], BigInt64Array, MessagePort?]): Promise<ThreadAnswer>;
  close(): Promise<void>;
}

export async function openThread(): Promise<Tasks> {
  const { sources, threads }: { sources: GameSource[]; threads: number } = workerData;
  const executor = new InlineExecutor(await catalogWith(sources), threads);
  return {
    play: ([jobs, seeds, port]) =>
      executor.playSeeds(jobs, seeds, port && audienceAt(port)).catch((error: unknown) => ({
        name: error instanceof Error ? error.name : 'Error',
        message: messageOf(error),
      })),
    close: () => executor.close(),
  };
}

function audienceAt(port: MessagePort): Audience {
  const stop = new AbortController();
  port.once('message', () => stop.abort());
  return { signal: stop.signal, hear: (news) => port.postMessage(news) };
}
