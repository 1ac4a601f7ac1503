import { setTimeout as sleep } from 'node:timers/promises';
import { MachineError, RetryableError } from '../core/errors.ts';

/** The wait before each further try. */
const WAITS_MS = [10, 100, 400, 1000];

/** Tries `work` again after a RetryableError. One that lasts becomes a plain MachineError, so no caller tries again. */
export async function withRetries<Result>(work: (isAgain: boolean) => Promise<Result>): Promise<Result> {
  for (let tries = 0; ; tries++) {
    try {
      return await work(tries > 0);
    } catch (error) {
      if (!(error instanceof RetryableError)) throw error;
      if (tries === WAITS_MS.length) throw new MachineError(error.message);
      await sleep(WAITS_MS[tries]);
    }
  }
}
