import { z } from 'zod';
import { upToFirstFault } from '../../core/long-lists.ts';

const place = z.object({
  id: z.int(),
  row: z.int(),
  col: z.int(),
  distance: z.int().describe('the Manhattan distance to the Orb, walls ignored'),
});

const findView = z.object({ phase: z.literal('find'), at: place, neighbors: z.array(place).readonly() });

const scramView = z.object({
  phase: z.literal('scram'),
  at: z.int(),
  exit: z.int(),
  stepsLeft: z.int().describe('how much edge weight can still be spent'),
  gold: z.int().describe('the gold picked up so far'),
});

const edge = z.object({ to: z.int(), weight: z.int() });

const tile = z.object({
  id: z.int(),
  row: z.int(),
  col: z.int(),
  gold: z.int(),
  edges: z.array(edge).readonly(),
});

export const schemas = {
  options: z.strictObject({}),
  view: z.discriminatedUnion('phase', [findView, scramView]),
  action: z.discriminatedUnion('type', [
    z.object({ type: z.literal('move'), to: z.int() }),
    z.object({ type: z.literal('walk'), path: upToFirstFault(z.array(z.int())) }),
    z.object({
      type: z.literal('leave'),
      goldLeft: z.int().min(0).optional().describe('so much of the gold stays behind'),
    }),
  ]),
  event: z.object({ type: z.literal('map'), rows: z.int(), cols: z.int(), tiles: z.array(tile).readonly() }),
};

export type Place = z.infer<typeof place>;
export type FindView = z.infer<typeof findView>;
export type ScramView = z.infer<typeof scramView>;
export type Edge = z.infer<typeof edge>;
export type Tile = z.infer<typeof tile>;

/** One cavern. `start` and `target` are tile ids: the entrance and the Orb, or the Orb's place and the exit. */
export interface Layout {
  readonly rows: number;
  readonly cols: number;
  /** By rising id. */
  readonly tiles: readonly Tile[];
  readonly start: number;
  readonly target: number;
}

export interface World {
  readonly find: Layout;
  readonly scram: Layout;
  /** With a find file alone. The scram cavern is then only the Orb's tile, and is not played. */
  readonly endsAtOrb?: true;
}

export interface Truth {
  readonly phase: 'find' | 'scram';
  /** This phase's cavern as it began. The gold on the tiles of `trail` is gone. */
  readonly layout: Layout;
  readonly at: number;
  /** Every tile stood on in this phase, in order, from `layout.start` to `at`. */
  readonly trail: readonly number[];
  readonly steps: number;
  readonly minFind: number;
  /** Null until the Orb is found. */
  readonly multiplier: number | null;
  readonly budget: number;
  readonly stepsLeft: number;
  readonly gold: number;
}

export interface Cavern {
  options: z.infer<typeof schemas.options>;
  view: z.infer<typeof schemas.view>;
  action: z.infer<typeof schemas.action>;
  event: z.infer<typeof schemas.event>;
  map: World;
  truth: Truth;
}

/** The tiles that an action steps on. */
export function pathOf(action: Cavern['action'] | null): readonly number[] {
  if (action?.type === 'move') return [action.to];
  return action?.type === 'walk' ? action.path : [];
}
