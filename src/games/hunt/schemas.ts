import { z } from 'zod';
import { pairOf, upToFirstFault } from '../../core/long-lists.ts';
import { type Edge, graphOf, routesFrom } from './world/graph.ts';

/** In the order that they are sensed. */
export const HAZARDS = ['bats', 'guard', 'pit'] as const;
export type Hazard = (typeof HAZARDS)[number];

export type Ending = 'won' | 'fell' | 'killed' | 'out-of-arrows' | 'out-of-turns' | 'forfeit';

export const roomSchema = z.int().min(0).max(999_999);

const joinedEdges = z
  .array(pairOf(roomSchema).refine(([a, b]) => a !== b, 'a tunnel must join two rooms'))
  .min(1)
  .superRefine((edges, context) => {
    if (context.issues.length > 0) return;
    const graph = graphOf(edges);
    const { steps } = routesFrom(graph, graph.indexOf.get(edges[0]![0])!);
    const index = edges.findIndex(([room]) => steps[graph.indexOf.get(room)!]! < 0);
    if (index < 0) return;
    const message = `no way leads from room ${edges[0]![0]} to room ${edges[index]![0]}`;
    context.addIssue({ code: 'custom', message, path: [index] });
  });

export const edgesSchema = upToFirstFault(joinedEdges);

export const schemas = {
  options: z.strictObject({
    pits: z.int().min(0).default(3).describe('how many bottomless pits there are'),
    bats: z.int().min(0).default(3).describe('how many bat colonies there are'),
    arrows: z.int().min(1).nullable().default(null).describe('the limit on your arrows'),
    deadlyGuard: z.boolean().default(false).describe('whether the guard kills whoever walks in on him'),
    maxTurns: z.int().min(1).nullable().default(200).describe('the turns after which the game is lost'),
    edges: edgesSchema.optional().describe('the tunnels, as pairs of rooms; a dodecahedron by default'),
  }),
  view: z.object({
    room: z.int(),
    exits: z.array(z.int()),
    senses: z.array(z.enum(HAZARDS)),
    arrows: z.int().nullable(),
  }),
  action: z.object({ type: z.enum(['move', 'shoot']), room: z.int() }),
  event: z.object({ type: z.enum(['bats', 'missed', 'rumble']) }),
};

/** A map file. What it leaves out is dealt. */
export interface CaveMap {
  readonly edges?: readonly Edge[];
  readonly start?: number;
  readonly guard?: number;
  readonly pits?: readonly number[];
  readonly bats?: readonly number[];
}

/** Where the player and the hazards are. */
export type Places = Required<Omit<CaveMap, 'edges'>>;

export interface Hunt {
  /** Players are always told `edges`. */
  options: Omit<z.infer<typeof schemas.options>, 'edges'> & { edges?: readonly Edge[] };
  view: z.infer<typeof schemas.view>;
  action: z.infer<typeof schemas.action>;
  event: z.infer<typeof schemas.event>;
  map: CaveMap;
  truth: Hunt['view'] & {
    edges: readonly Edge[];
    guard: number;
    pits: number[];
    /** A room stands here once for each of its colonies. */
    bats: number[];
    turns: number;
    ending: Ending | null;
  };
}
