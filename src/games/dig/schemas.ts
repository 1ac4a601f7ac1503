import { z } from 'zod';
import { pairOf, upToFirstFault } from '../../core/long-lists.ts';

const vertexSchema = pairOf(z.int());
const edgeSchema = pairOf(vertexSchema);

export const vertexList = upToFirstFault(z.array(vertexSchema));
export const edgeList = upToFirstFault(z.array(edgeSchema));

/** An intersection, `[x, y]`. */
export type Vertex = z.infer<typeof vertexSchema>;
export type Edge = z.infer<typeof edgeSchema>;

export const TUNNELER = 0;
export const DETECTOR = 1;

export const schemas = {
  options: z
    .strictObject({
      n: z
        .int()
        .min(1)
        .max(100)
        .default(5)
        .meta({ title: 'Grid size', description: 'the grid runs from 0 to n each way' }),
      k: z.int().min(1).default(9).meta({
        title: 'Longest tunnel',
        description: 'the most edges that the tunnel may have; at least n',
      }),
      p: z.int().min(1).max(100).default(3).meta({ title: 'Rounds', description: 'the rounds of probing' }),
    })
    .superRefine(({ n, k }, context) => {
      if (k < n) context.addIssue(`k is ${k}, but a tunnel needs at least n = ${n} edges`);
    }),
  view: z.discriminatedUnion('role', [
    z.object({ role: z.literal('tunneler') }),
    z.object({
      role: z.literal('detector'),
      round: z.int().describe('from 1; round p + 1 is the guess'),
      probed: z.array(vertexSchema),
      found: z.array(edgeSchema),
    }),
  ]),
  action: z.discriminatedUnion('type', [
    z.object({ type: z.literal('dig'), edges: edgeList }),
    z.object({ type: z.literal('probe'), vertices: vertexList }),
    z.object({ type: z.literal('guess'), edges: edgeList }),
  ]),
  event: z.discriminatedUnion('type', [
    z.object({ type: z.literal('dug') }),
    z.object({
      type: z.literal('probed'),
      round: z.int(),
      vertices: z.array(vertexSchema).describe('the probes that were new, and so were charged'),
      edges: z.array(edgeSchema).describe("the tunnel's edges that touch them"),
    }),
    z.object({
      type: z.literal('guessed'),
      correct: z.boolean(),
      guess: z.array(edgeSchema),
      tunnel: z.array(edgeSchema),
    }),
  ]),
};

export interface DigTruth {
  readonly options: Dig['options'];
  /** In the Tunneler's own order and orientation. Null until it is dug. */
  readonly tunnel: readonly Edge[] | null;
  /** The new probes of each round so far. */
  readonly rounds: readonly (readonly Vertex[])[];
  readonly found: readonly Edge[];
  readonly guess: readonly Edge[] | null;
  readonly correct: boolean | null;
}

export interface Dig {
  options: z.infer<typeof schemas.options>;
  view: z.infer<typeof schemas.view>;
  action: z.infer<typeof schemas.action>;
  event: z.infer<typeof schemas.event>;
  map: never;
  truth: DigTruth;
}

export type DetectorView = Extract<Dig['view'], { role: 'detector' }>;
