import { z } from 'zod';
import { DIRECTIONS, directionSchema } from '../../core/grid.ts';

export const SPECIAL_MOVES = 4;
export const MAX_SIDE = 70;

const side = z.int().min(5).max(MAX_SIDE).default(15);
const point = z.object({ row: z.int(), col: z.int() });
const racer = point.extend({ specials: z.int() });

export const schemas = {
  options: z.strictObject({
    height: side.describe('the rows of the maze'),
    width: side.describe('the columns of the maze'),
    loops: z
      .number()
      .min(0)
      .max(1)
      .default(0.1)
      .describe('the chance that a wall between two passages is opened'),
    rushStopsAtTreasure: z.boolean().default(false).describe('whether a rush over the treasure takes it'),
    maxTurns: z
      .int()
      .min(1)
      .nullable()
      .optional()
      .describe("both players' turns, after which it is a draw; 20 * height * width by default"),
  }),
  view: z.object({
    board: z
      .array(z.string())
      .describe('a text for each row: # wall, * empty, ? fog, O treasure, E and H the players'),
    you: racer,
    rival: racer,
    treasure: point,
  }),
  action: z.discriminatedUnion('type', [
    z.object({ type: z.enum(['move', 'rush', 'through']), dir: directionSchema }),
    z.object({ type: z.literal('teleport') }),
  ]),
  /** The board shows all that happens. */
  event: z.never(),
};

/** Every action, the plainest first. The order settles the champion's ties and numbers a learning bot's choices. */
export const MOVES: readonly Race['action'][] = [
  ...(['move', 'rush', 'through'] as const).flatMap((type) => DIRECTIONS.map((dir) => ({ type, dir }))),
  { type: 'teleport' },
];

export type Racer = z.infer<typeof racer>;

export interface Race {
  options: z.infer<typeof schemas.options>;
  view: z.infer<typeof schemas.view>;
  action: z.infer<typeof schemas.action>;
  event: never;
  /** The rows of a maze file. */
  map: readonly string[];
  truth: {
    /** The rows of the maze file: `#`, `*`, the entrances `1` and `2`, and `O`. */
    maze: readonly string[];
    /** As both players see it. */
    board: readonly string[];
    /** By seat. */
    players: Racer[];
    treasure: Race['view']['treasure'];
    turns: number;
  };
}
