import { z } from 'zod';
import { edgeList, vertexList } from '../../games/dig/schemas.ts';
import { ROLES } from '../../programs/dig-clients/plan.ts';

const NAME_LENGTH = 100;

/** What the course's clients send. */
export const frames = {
  hello: z.object({
    name: z
      .union([z.string(), z.number()], 'it must be text')
      .nullish()
      // Not by `slice`, which would keep the whole frame in memory for as long as the name.
      .transform(
        (name) =>
          String(name ?? '')
            .split('', NAME_LENGTH)
            .join('') || 'unnamed',
      ),
    role: z.preprocess(
      (role) =>
        ROLES.find((known) => typeof role === 'string' && known.toLowerCase() === role.toLowerCase()) ?? role,
      z.enum(ROLES),
    ),
  }),
  edges: z.object({ edges: edgeList }),
  vertices: z.object({ vertices: vertexList }),
};
