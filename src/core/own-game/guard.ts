import type { z } from 'zod';
import { copyJson } from '../copy.ts';
import { GameError, quote } from '../errors.ts';
import { causeOfMisfit, Misfit } from '../schema.ts';
import { SHAPES } from './shapes.ts';

export const CHANCE_ADVICE =
  'draw all chance from new Random(seed), and keep nothing in the module between games';

/** Gives the file, and the line where it can, from which a game's code threw. */
export type Locate = (thrown: unknown) => string;

/** Runs a game's code, and turns whatever goes wrong in it into a GameError that names the member. */
export class Guard {
  /** `prefix` comes before each member's name, and `when` says at which point of a game it was used. */
  constructor(
    private readonly locate: Locate,
    private readonly prefix = '',
    private readonly when = (): string => '',
  ) {}

  inside(prefix: string, when = this.when): Guard {
    return new Guard(this.locate, this.prefix + prefix, when);
  }

  /** `allowed` is the kind of error that the member may throw. */
  run<Value>(member: string, work: () => Value, allowed?: new () => Error): Value {
    const blame = (thrown: unknown): never => {
      if (thrown instanceof GameError || (allowed && thrown instanceof allowed)) throw thrown;
      const cause =
        thrown instanceof Misfit
          ? `is wrong${this.when()}: ${thrown.message}`
          : `threw${this.when()}: ${thrown}`;
      throw new GameError(`${this.locate(thrown)}: ${this.prefix}${member} ${cause}`);
    };
    try {
      const value = work();
      return value instanceof Promise ? (value.catch(blame) as Value) : value;
    } catch (thrown) {
      return blame(thrown);
    }
  }

  /** `object` with every member guarded. What a method gives goes through its entry in `checks`. */
  wrap<Part extends object>(
    name: string,
    object: Part,
    checks: Checks<Part>,
    allowed?: new () => Error,
  ): Part {
    const get = (_: object, key: string): unknown => {
      const value: unknown = this.run(name + key, () => Reflect.get(object, key));
      if (typeof value !== 'function') return value;
      const check = Reflect.get(checks, key) ?? ((given: unknown): unknown => given);
      return (...args: unknown[]) => this.run(name + key, () => check(value.apply(object, args)), allowed);
    };
    return new Proxy({}, { get }) as Part;
  }
}

type Checks<Part> = {
  readonly [Key in keyof Part]?: NonNullable<Part[Key]> extends (...args: never) => infer Result
    ? (given: Result) => Result
    : never;
};

/** A check that gives back the very value that it was given. */
export function fitting(shape: z.ZodType): <Value>(value: Value) => Value {
  return (value) => {
    parse(shape, value);
    return value;
  };
}

export function parse<Value>(shape: z.ZodType<Value>, value: unknown): Value {
  if (value instanceof Promise) throw new Misfit('it gives a promise, so it must not be async');
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Misfit(causeOfMisfit(shape, value, parsed.error));
}

/** A copy of a view, an event or the like, as it would reach a bot. */
export function asJson<Value extends object>(value: Value, schema?: z.ZodType): Value {
  if (value?.constructor !== Object) parse(SHAPES.object, value);
  const copy = copyJson(value);
  // zod passes over keys that it does not know, and such a key may be a secret.
  const stray = schema && strayKey(copy, parse(schema, copy));
  if (stray !== undefined) throw new Misfit(`${quote(stray)} is not in its schema`);
  return copy;
}

function strayKey(given: unknown, known: unknown): string | undefined {
  if (typeof given !== 'object' || typeof known !== 'object' || !given || !known || given === known)
    return undefined;
  const [items, knownItems] = [given as Record<string, unknown>, known as Record<string, unknown>];
  for (const key of Array.isArray(given) ? given.keys() : Object.keys(given)) {
    const stray = key in known ? strayKey(items[key], knownItems[key]) : String(key);
    if (stray !== undefined) return stray;
  }
  return undefined;
}
