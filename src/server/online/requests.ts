import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import { printable } from '../../core/text.ts';
import { type ClientMessage, NAME_LENGTH, type RoomRequest } from '../messages.ts';
import { parseMessage } from '../parse-message.ts';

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

function parse<Value extends object>(text: string, schema: z.ZodType<Value>): Value {
  const message = parseMessage(text, schema, 'message');
  if (isRefusal(message)) throw new InputError(message.refused);
  return message;
}
