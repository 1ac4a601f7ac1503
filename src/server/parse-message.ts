import type { z } from 'zod';
import type { Refusal } from '../core/game.ts';
import { describeIssue } from '../core/schema.ts';

/** What a client sent, or why it does not fit. `noun` is its protocol's word for it. */
export function parseMessage<Value>(text: string, schema: z.ZodType<Value>, noun: string): Value | Refusal {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { refused: `the ${noun} is not JSON` };
  }
  const parsed = schema.safeParse(value, { reportInput: true });
  return parsed.success ? parsed.data : { refused: describeIssue(parsed.error.issues[0]!) };
}
