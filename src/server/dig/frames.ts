import { z } from 'zod';
import { edgeSchema, vertexSchema } from '../../games/dig/schemas.ts';

/** By seat. */
export const ROLES = ['Tunneler', 'Detector'] as const;

const NAME_LENGTH = 100;

/** What the course's clients send. */
export const frames = {
  hello: z.object({
    name: z
      .union([z.string(), z.number()], 'it must be text')
      .nullish()
      .transform((name) => String(name ?? '').slice(0, NAME_LENGTH) || 'unnamed'),
    role: z.preprocess(
      (role) => ROLES.find((known) => typeof role === 'string' && known.toLowerCase() === role.toLowerCase()),
      z.enum(ROLES),
    ),
  }),
  edges: z.object({ edges: listUpToFirstFault(edgeSchema) }),
  vertices: z.object({ vertices: listUpToFirstFault(vertexSchema) }),
};

/** A frame can hold millions of wrong items, and to describe them all would stall the server. */
function listUpToFirstFault<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((list) => {
    const fault = Array.isArray(list) ? list.findIndex((entry) => !item.safeParse(entry).success) : -1;
    return Array.isArray(list) && fault >= 0 ? list.slice(0, fault + 1) : list;
  }, z.array(item));
}
