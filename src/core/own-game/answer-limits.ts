import { z } from 'zod';
import { formatNumber } from '../text.ts';

// A game of one's own may have any schema and any rules, so only the size of an answer bounds their cost. And
// nothing that a bot sends may come out as a mistake in the game, which would stop everyone's games.

/** The depth leaves room for the levels that a view or a replay puts around an action. */
const MOST = { values: 50_000, characters: 250_000, depth: 64 };
/** With no more values than this, all may be wrong at little cost. */
const FEW = 100;

type Context = z.core.ParseContextInternal<z.core.$ZodIssue>;
type Parsed = z.ZodSafeParseResult<object>;

/** `schema`, with a `safeParse` that refuses what is too large to check. */
export function withAnswerLimits(schema: z.ZodType<object>): z.ZodType<object> {
  const safeParse = (answer: unknown, context?: Context): Parsed => {
    const size = sizeOf(answer);
    const excess = excessOf(size);
    if (excess) return refusal(excess);
    const parsed = size.values > FEW ? parseLong(schema, answer, context) : schema.safeParse(answer, context);
    // JSON.parse reads 1e999 as Infinity, which z.unknown() lets through and no replay can hold.
    const isUnwritable = size.hasInfinity && parsed.success && sizeOf(parsed.data).hasInfinity;
    return isUnwritable ? refusal('the answer holds a number that is too large') : parsed;
  };
  return Object.create(schema, { safeParse: { value: safeParse } });
}

function parseLong(schema: z.ZodType<object>, answer: unknown, context?: Context): Parsed {
  // As in zod's own `validate`, this ends a list or an object at its first value of a wrong type.
  const briefly: Context = { ...context, abortEarly: true };
  try {
    return schema.safeParse(answer, briefly);
  } catch (error) {
    // zod spreads the faults of an inner list over the stack.
    if (error instanceof RangeError && error.message.includes('call stack'))
      return refusal('the answer has too many faults to name one');
    throw error;
  }
}

function refusal(message: string): Parsed {
  return z.custom<object>(() => false, message).safeParse(null);
}

interface Size {
  values: number;
  /** Of texts and keys. */
  characters: number;
  depth: number;
  hasInfinity: boolean;
}

/** Counts only until a limit is passed. */
function sizeOf(answer: unknown): Size {
  const size = { values: 0, characters: 0, depth: 0, hasInfinity: false };
  const add = (value: unknown, depth: number): boolean => {
    if (++size.values > MOST.values) return false;
    if (typeof value === 'string') size.characters += value.length;
    if (value === Infinity || value === -Infinity) size.hasInfinity = true;
    if (typeof value !== 'object' || value === null) return true;
    size.depth = Math.max(size.depth, depth);
    if (depth > MOST.depth) return false;
    if (Array.isArray(value)) return value.every((item) => add(item, depth + 1));
    return Object.keys(value).every((key) => {
      size.characters += key.length;
      return add(Reflect.get(value, key), depth + 1);
    });
  };
  add(answer, 1);
  return size;
}

function excessOf({ values, characters, depth }: Size): string | undefined {
  if (depth > MOST.depth) return `the answer is nested more than ${MOST.depth} levels deep`;
  if (values > MOST.values) return `the answer holds more than ${formatNumber(MOST.values)} values`;
  if (characters <= MOST.characters) return undefined;
  return `the answer holds more than ${formatNumber(MOST.characters)} characters of text`;
}
