import { EndOfInput } from './presenter.ts';

export type Awaitable<Value> = Value | Promise<Value>;

/**
 * Where the classes of Hunt and Race print and read. While reads are plain, so is everything built on them;
 * once one is promised, the call that needed it returns a promise. `await` suits both.
 */
export interface Io {
  /** Prints `text` as it is, adding no line end. */
  write(text: string): unknown;
  /** The next line, with or without its line end; null or undefined when there are no more. */
  readLine(): Awaitable<string | null | undefined>;
}

function isPromise<Value>(value: Awaitable<Value>): value is Promise<Value> {
  return typeof (value as Partial<Promise<Value>> | null | undefined)?.then === 'function';
}

/** Calls `next` with the value: at once, unless it is promised. */
export function after<Value, Result>(
  value: Awaitable<Value>,
  next: (value: Value) => Awaitable<Result>,
): Awaitable<Result> {
  return isPromise(value) ? value.then(next) : next(value);
}

/** A loop that waits only for those steps that return a promise. */
export function repeatUntil(isDone: () => boolean, step: () => unknown): Awaitable<void> {
  while (!isDone()) {
    const result = step();
    if (isPromise(result)) return result.then(() => repeatUntil(isDone, step));
  }
}

/** The answer less its line end. Throws, or rejects with, EndOfInput if there is none. */
export function prompt(io: Io, question: string): Awaitable<string> {
  io.write(question);
  return after(io.readLine(), (line) => {
    if (line === null || line === undefined) throw new EndOfInput('the input has ended');
    return String(line).replace(/\r?\n?$/, '');
  });
}
