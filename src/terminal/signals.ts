import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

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
    // A closed terminal ends the input and then sends SIGHUP, which must not cut the clean-up short.
    try {
      cleanUp();
    } finally {
      for (const signal of SIGNALS) process.off(signal, onSignal);
    }
  }
}

/**
 * A signal during `work` ends the process as it would have, but only after `onStop`, which must not take long.
 * Further signals are ignored meanwhile: a closed terminal sends two, and so does Ctrl-C under npx.
 */
export async function whileStoppable<Result>(
  work: () => Promise<Result>,
  onStop: () => Promise<void>,
): Promise<Result> {
  let stopping: Promise<void> | undefined;
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.stderr.off('error', ignore);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    stopping ??= onStop().finally(() => {
      stopListening();
      try {
        // A shell ends its script only if the signal itself ended the program.
        process.kill(process.pid, signal);
      } finally {
        exitBy(signal);
      }
    });
  };
  // The terminal, or the reader of a pipe, may be gone before we are.
  const ignore = (): void => {};
  process.stderr.on('error', ignore);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work();
  } finally {
    await stopping;
    stopListening();
  }
}

/** At exit Node restores the terminal's modes, and aborts if the terminal is gone but still open. */
export function dropLostTerminalAtExit(): void {
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.once('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
