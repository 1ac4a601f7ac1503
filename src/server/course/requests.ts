// Reading what a request to a course holds.

import type { Context } from 'hono';
import type { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { parseJsonFile } from '../../core/json.ts';
import { formatBytes } from '../../core/limits.ts';
import { decodeFile } from '../../core/text.ts';
import { Refusal } from '../../course/ladder/refusal.ts';
import { SERVER_LIMITS } from '../limits.ts';

/** For a route's pattern. */
export const NUMBER = '{[0-9]{1,12}}';

/** The secret of a link. It comes in a header, which no proxy logs as it does an address. */
export function secretOf({ req }: Context): string {
  return /^Bearer +(\S{1,200})$/i.exec(req.header('Authorization') ?? '')?.[1] ?? '';
}

export function numberIn({ req }: Context, name: string): number {
  const text = req.param(name) ?? req.query(name) ?? '0';
  if (!/^\d{1,12}$/.test(text)) throw new InputError(`"${name}" must be a whole number.`);
  return Number(text);
}

export const statedLength = ({ req }: Context): number => Number(req.header('Content-Length') ?? 0);

/** What all requests hold in memory, so that a class at its deadline cannot use that up. */
let bytesInHand = 0;

/** Stops reading as soon as there is too much. */
export async function readBody(context: Context, maxBytes: number, tooLarge?: Refusal): Promise<Buffer> {
  const excess = tooLarge ?? new Refusal('size', `That is too large: the limit is ${formatBytes(maxBytes)}.`);
  if (statedLength(context) > maxBytes) throw excess;
  const reader = context.req.raw.body?.getReader();
  const pieces: Uint8Array[] = [];
  let bytes = 0;
  try {
    while (reader) {
      const { value } = await reader.read().catch(() => {
        throw new InputError('The upload was cut off.');
      });
      if (!value) break;
      pieces.push(value);
      bytes += value.length;
      bytesInHand += value.length;
      if (bytes > maxBytes) throw excess;
      if (bytesInHand > SERVER_LIMITS.uploadBytesInHand)
        throw new Refusal('busy', 'The server is taking many uploads. Try again in a moment.');
    }
    return Buffer.concat(pieces);
  } finally {
    bytesInHand -= bytes;
  }
}

export async function readJson<Value>(context: Context, schema: z.ZodType<Value>): Promise<Value> {
  return parseJsonFile(
    decodeFile('the request', await readBody(context, SERVER_LIMITS.requestBytes)),
    schema,
  );
}
