// What passes between games in progress and whoever started them.

/** A bot in a game in progress. */
export interface Whereabouts {
  readonly bot: string;
  readonly seed: string;
  readonly seat: number;
  readonly turn: number;
}

export interface Logged extends Whereabouts {
  readonly kind: 'log';
  readonly text: string;
}

/** A bot without a clock has not answered. It comes again for as long as that lasts. */
export interface Silence extends Whereabouts {
  readonly kind: 'silence';
  readonly ms: number;
  readonly isStarting: boolean;
  readonly stderr: string;
}

export type News = Logged | Silence;

export interface Audience {
  /** Stops the games. Those that were over by then are still handed back. */
  readonly signal: AbortSignal;
  hear(news: News): void;
}

/** Someone who follows a batch. */
export interface BatchAudience extends Audience {
  /** Settles once it has dealt with what it heard. More games wait for that, which is on nobody's clock. */
  caughtUp(): Promise<void>;
  say(line: string): void;
  /** Whether a debugger seems to have held a bot. */
  readonly isDebugging: boolean;
}

/** What `work` gives, or else `instead()`, once `graceMs` have passed since the signal. */
export function untilStopped<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
  instead: () => Result,
  graceMs = 0,
): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    let grace: NodeJS.Timeout | undefined;
    const onStop = (): void => {
      grace = setTimeout(() => resolve(instead()), graceMs);
    };
    if (signal.aborted) onStop();
    else signal.addEventListener('abort', onStop);
    void work
      .then(resolve, (error: unknown) => (signal.aborted ? resolve(instead()) : reject(error)))
      .finally(() => {
        clearTimeout(grace);
        signal.removeEventListener('abort', onStop);
      });
  });
}
