import { expect, test } from 'vitest';
import { z } from 'zod';
import { causeOfMisfit } from './schema.ts';

const schema = z.object({ dir: z.enum(['N', 'S']) });

test.each([
  [{ direction: 'N' }, '"dir" is missing; it must be "N" or "S"'],
  [{ dir: 'up' }, '"dir" must be "N" or "S"'],
])('%j is refused as: %s', (value, cause) => {
  expect(causeOfMisfit(schema, value, schema.safeParse(value).error)).toBe(cause);
});
