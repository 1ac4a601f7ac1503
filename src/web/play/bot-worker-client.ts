import type { Advice } from '../../referee/adviser.ts';
import type { Replay } from '../../referee/replay.ts';
import { type PackedSetup, packSetup, type Setup } from '../../referee/setup.ts';
import { ownGameUrls } from '../shell/own-games.ts';

export interface Seating {
  readonly setup: PackedSetup;
  readonly seed: bigint;
  /** By seat: a built-in's name, or null for a person. */
  readonly bots: readonly (string | null)[];
  readonly gameUrls: readonly string[];
}

export interface Answers {
  /** For the seat to act. */
  advice: Advice;
  /** The bots finish the game. */
  playOut: Replay;
}

export interface Question {
  readonly wants: keyof Answers;
  /** With the first question only. */
  readonly seating?: Seating;
  /** Those played since the last question. */
  readonly actions: readonly unknown[];
}

export type Reply = { readonly answer: Answers[keyof Answers] } | { readonly error: string };

/** The built-in bots of one game, on a thread of their own that starts with the first question. */
export class BotWorkerClient {
  private worker: Worker | undefined;
  private actionsSent = 0;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private readonly seating: Seating;

  constructor(setup: Setup, seed: bigint, bots: Seating['bots']) {
    this.seating = { setup: packSetup(setup), seed, bots, gameUrls: ownGameUrls() };
  }

  /** `actions` is the whole game so far. */
  ask<Wants extends keyof Answers>(wants: Wants, actions: readonly unknown[] = []): Promise<Answers[Wants]> {
    const seating = this.worker ? undefined : this.seating;
    this.worker ??= this.startWorker();
    this.worker.postMessage({ wants, seating, actions: actions.slice(this.actionsSent) } satisfies Question);
    this.actionsSent = actions.length;
    return new Promise((resolve, reject) =>
      this.waiting.push((reply) =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.answer as Answers[Wants]),
      ),
    );
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
    const fail = (error: string): void => {
      for (const settle of this.waiting.splice(0)) settle({ error });
      this.stop();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      'error' in data ? fail(data.error) : this.waiting.shift()?.(data);
    worker.onerror = ({ message }) => fail(message || 'the bots could not be loaded');
    return worker;
  }

  /** Open questions are never answered. A later one starts a new thread. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.actionsSent = 0;
    this.waiting.length = 0;
  }
}
