import { z } from 'karst/game';

const shaft = z.int().min(1);
const action = z.object({ type: z.literal('call'), shaft });
const call = z.object({
  seat: z.int(),
  shaft,
  answer: z.enum(['left', 'right', 'here']).describe('where the caver is, from that shaft'),
});

export const schemas = {
  options: z.strictObject({
    shafts: z.int().min(2).max(25).default(20).describe('the shafts in which a caver can be lost'),
  }),
  view: z.object({
    rivalsCaver: shaft.describe('the shaft that the other seat is looking for'),
    calls: z.array(call).describe('by both seats, oldest first'),
    legal: z.array(action).describe('the actions that the rules accept from you'),
  }),
  action,
  event: call,
};

export type Call = z.infer<typeof call>;

export interface Types {
  options: z.infer<typeof schemas.options>;
  view: z.infer<typeof schemas.view>;
  action: z.infer<typeof schemas.action>;
  event: z.infer<typeof schemas.event>;
  map: never;
  /** What a replay shows. `cavers` has the shaft that each seat is looking for. */
  truth: { shafts: number; cavers: number[]; calls: Call[] };
}
