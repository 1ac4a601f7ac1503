import { z } from 'zod';

export const schemas = {
  options: z.strictObject({ shafts: z.int().min(2).max(9).default(9).describe('how many shafts there are') }),
  view: z.object({ first: z.int(), last: z.int(), calls: z.int() }),
  action: z.object({ type: z.literal('call'), shaft: z.int() }),
  event: z.object({ type: z.literal('echo'), from: z.enum(['left', 'right']) }),
};

export interface Echo {
  options: z.infer<typeof schemas.options>;
  view: z.infer<typeof schemas.view>;
  action: z.infer<typeof schemas.action>;
  event: z.infer<typeof schemas.event>;
  map: never;
  truth: Echo['view'] & { caver: number };
}
