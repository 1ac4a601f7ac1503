import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { describeIssue } from '../../core/schema.ts';
import { printable } from '../../core/text.ts';
import { type ClientMessage, NAME_LENGTH, type RoomRequest } from '../messages.ts';

const count = z.int().min(0);
const key = z.string().max(64);
const token = key.min(22);
const name = z.string().trim().min(1).max(NAME_LENGTH).transform(printable);

const roomRequest: z.ZodType<RoomRequest> = z.object({
  game: key,
  options: z.record(z.string(), z.unknown()).default({}),
  seat: count.max(1).default(0),
  name,
  token,
});

const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('join'),
    room: key,
    token: token.optional(),
    claim: z.object({ invitation: key, name }).optional(),
    seen: z.object({ round: count, sights: count }).optional(),
  }),
  z.object({ type: z.literal('move'), round: count, turn: count, action: z.unknown() }),
  z.object({ type: z.enum(['resign', 'again']), round: count }),
]);

export function parseRoomRequest(text: string): RoomRequest {
  return parse(text, roomRequest);
}

export function parseClientMessage(text: string): ClientMessage {
  return parse(text, clientMessage);
}

function parse<Value>(text: string, schema: z.ZodType<Value>): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError('the message is not JSON');
  }
  const result = schema.safeParse(json, { reportInput: true });
  if (result.success) return result.data;
  throw new InputError(describeIssue(result.error.issues[0]!));
}
