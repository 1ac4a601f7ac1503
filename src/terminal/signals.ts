import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { untilStopped } from '../arena/audience.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A signal so soon after another is the same one, passed on by npx or a shell. */
const ECHO_MS = 1000;
const PATIENCE_MS = 10_000;
/** A log is less worth waiting for than the results are. */
const LAST_LOG_MS = 1000;

export function exitBy(signal: NodeJS.Signals): never {
  return process.exit(128 + constants.signals[signal]);
}

function endBy(signal: NodeJS.Signals): never {
  try {
    // A shell ends its script only if the signal itself ended the program. Windows has no such thing.
    if (process.platform !== 'win32') process.kill(process.pid, signal);
  } finally {
    exitBy(signal);
  }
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
      endBy(signal);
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

let interruptWork: (() => void) | undefined;

/** Does what Ctrl-C does to the work of `whileInterruptible`. */
export function interrupt(): void {
  interruptWork?.();
}

/**
 * A signal during `work` asks it to wind up. The process then ends by that signal, once the output is written. A
 * reader that has stopped reading holds that up until the next signal, and no longer than `PATIENCE_MS`.
 */
export async function whileInterruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  let stoppedAt = Infinity;
  const end = (): never => {
    stopListening();
    return endBy(stop.signal.reason);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    if (performance.now() - stoppedAt > ECHO_MS) end();
    if (stop.signal.aborted) return;
    stoppedAt = performance.now();
    setTimeout(end, PATIENCE_MS);
    // Ctrl-C ends the reader of a pipe too.
    process.stdout.prependListener('error', end);
    process.stderr.on('error', () => {});
    stop.abort(signal);
  };
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    interruptWork = undefined;
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  interruptWork = () => onSignal('SIGINT');
  try {
    await work(stop.signal);
    await written(process.stdout);
    await untilStopped(written(process.stderr), stop.signal, () => {}, LAST_LOG_MS);
    if (stop.signal.aborted) end();
  } finally {
    stopListening();
  }
}

async function written(stream: NodeJS.WriteStream): Promise<void> {
  if (stream.writableLength > 0) await new Promise((done) => stream.write('', done));
}

/** Undefined where the stream takes more at once. */
export function drained(stream: NodeJS.WriteStream): Promise<unknown> | undefined {
  return stream.writableNeedDrain ? written(stream) : undefined;
}

/** At exit Node restores the terminal's modes, and aborts if the terminal is gone but still open. */
export function dropLostTerminalAtExit(): void {
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.once('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
