import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function exitBy(signal: NodeJS.Signals): never {
  return process.exit(128 + constants.signals[signal]);
}

/**
 * Runs `cleanUp` once: when `work` ends, or before the process does, be it by a signal or a crash.
 * Inner clean-ups run before outer ones.
 */
export async function withCleanUp<Result>(work: () => Promise<Result>, cleanUp: () => void): Promise<Result> {
  const onSignal = (signal: NodeJS.Signals): void => exitBy(signal);
  process.prependOnceListener('exit', cleanUp);
  for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  try {
    return await work();
  } finally {
    process.off('exit', cleanUp);
    for (const signal of SIGNALS) process.off(signal, onSignal);
    cleanUp();
  }
}
