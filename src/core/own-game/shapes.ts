// What the parts of a game of one's own must look like. Nothing has checked its types before it is loaded.
import { z } from 'zod';
import { type Game, type Outcome, statsSchema } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { plural } from '../text.ts';

const method = z.custom((value) => typeof value === 'function', 'it must be a function');
const zodSchema = z.custom((value) => value instanceof z.ZodType, 'it must be a zod schema');
const name = z
  .string()
  .regex(/^[a-z][a-z0-9_-]{0,39}$/, 'it must be one word of small letters, digits, - and _');
const milliseconds = z.int().min(1).max(LIMITS.timeLimitMs);

const areDistinct = (items: readonly { name: string }[]): boolean =>
  new Set(items.map((item) => item.name.toLowerCase())).size === items.length;

const seat = z.object({
  name: z.string().min(1),
  better: z.enum(['high', 'low']),
  clock: z.union(
    [milliseconds, z.record(z.string(), milliseconds)],
    'it must be a time in ms, or one for each phase',
  ),
  wins: z.array(z.string()).optional(),
  failures: z.array(z.string()).optional(),
});

const members = z.strictObject({
  id: name,
  title: z.string().min(1),
  summary: z.string().min(1),
  rules: z.array(z.string()),
  credit: z.string().optional(),
  rulesVersion: z.int().min(1),
  earlier: z.array(z.unknown()).optional(),
  seats: z.array(seat).min(1).max(2).refine(areDistinct, 'two seats have one name'),
  endings: z.array(z.string()).optional(),
  decidingSeat: z.int().min(0).max(1).optional(),
  openSeat: z.int().min(0).max(1).optional(),
  schemas: z.object({ options: zodSchema, view: zodSchema, action: zodSchema, event: zodSchema }),
  maps: z.object({ parts: z.array(z.string()).min(1), parse: method, print: method }).optional(),
  bots: z
    .array(
      z.object({
        name: name.refine((text) => text !== 'person', 'that name is for people'),
        summary: z.string(),
        start: method,
      }),
    )
    .min(1)
    .refine(areDistinct, 'two bots have one name'),
  presenter: z
    .object({
      secret: z.boolean(),
      pausesAfterMove: z.boolean(),
      screen: method,
      drawTruth: method,
      dialogue: method,
      restarts: method,
    })
    .partial()
    .optional(),
  start: method,
  imagine: method.optional(),
  par: z.object({ stat: z.string(), solve: method }).optional(),
  review: z
    .object({
      unit: z.string().min(1),
      thresholds: z
        .tuple([z.number(), z.number(), z.number()])
        .refine(([a, b, c]) => a > 0 && a <= b && b <= c, 'they must be above 0, the smallest first'),
      kinds: z.record(z.string(), z.string()).optional(),
      tellsLuck: z.boolean().optional(),
      start: method,
      describe: method.optional(),
    })
    .optional(),
  scoreRange: method.optional(),
  formatScore: method.optional(),
  splitAction: method.optional(),
  tunnels: z.object({ small: z.looseObject({}), count: method, at: method, describe: method }).optional(),
});

/** Whether each game's scores are the match points as they stand. */
const scoresArePoints = ({ seats, decidingSeat }: Pick<Game, 'seats' | 'decidingSeat'>): boolean =>
  seats.length === 2 && decidingSeat === undefined;

const listsEndingsOfSeats = ({ seats, endings }: Pick<Game, 'seats' | 'endings'>): boolean =>
  seats
    .flatMap(({ wins = [], failures = [] }) => [...wins, ...failures])
    .every((ending) => endings?.includes(ending) ?? true);

export const definitionShape = members
  .refine((game) => game.seats.length === 2 || game.decidingSeat === undefined, {
    path: ['decidingSeat'],
    error: 'it is for a game with two seats',
  })
  .refine((game) => game.seats.length === 2 || !game.tunnels, {
    path: ['tunnels'],
    error: 'it is for a game with two seats',
  })
  .refine((game) => (game.openSeat ?? 0) < game.seats.length, {
    path: ['openSeat'],
    error: 'there is no such seat',
  })
  .refine(listsEndingsOfSeats, {
    path: ['seats'],
    error: 'every ending in "wins" and "failures" must be in the game\'s "endings"',
  })
  .refine((game) => !game.par || (game.seats.length === 1 && game.seats[0]!.better === 'high'), {
    path: ['par'],
    error: 'it is for a game with one seat, in which more is better',
  })
  .refine((game) => !scoresArePoints(game) || game.seats.every(({ better }) => better === 'high'), {
    path: ['seats'],
    error: 'without a "decidingSeat" the scores are match points, so "better" must be "high"',
  });

export function outcomeShape(game: Pick<Game, 'seats' | 'decidingSeat'>): z.ZodType<Outcome> {
  const { length } = game.seats;
  const forEachSeat = `it must have ${plural(length, 'item')}, one for each seat`;
  const score = z
    .number()
    .refine(
      (value) => value >= 0 || !scoresArePoints(game),
      'match points cannot be negative; give 1, 0.5 or 0',
    );
  return z.object({
    ending: z.string().min(1),
    scores: z.array(score).refine((items) => items.length === length, forEachSeat),
    stats: z.array(statsSchema).refine((items) => items.length === length, forEachSeat),
  });
}

const limit = z.custom<number>(Number.isFinite, 'it must be a finite number, or be left out').optional();

const scoreRange = z
  .strictObject({ min: limit, max: limit, great: limit })
  .refine(({ min = -Infinity, max = Infinity }) => min <= max, '"min" is above "max"')
  .refine(
    ({ min = -Infinity, max = Infinity, great }) => great === undefined || (min <= great && great <= max),
    '"great" must lie between "min" and "max"',
  );

const amount = z.number().min(0);
const lines = z.array(z.array(z.object({ text: z.string() })));

export const SHAPES = {
  state: z.object({
    view: method,
    act: method,
    forfeit: method,
    reveal: method,
    mayKnow: method.optional(),
    legalActions: method.optional(),
    clone: method.optional(),
  }),
  imagination: z.object({ observe: method, draw: method }),
  actions: z.array(z.looseObject({})).nullable(),
  object: z.looseObject({}),
  refusal: z.object({ refused: z.string().min(1) }),
  method,
  screen: z.object({
    keys: z.array(z.object({ keys: z.string(), does: z.string() })),
    ...{ see: method, draw: method, press: method, ending: method },
  }),
  dialogue: z.object({ ask: method, end: method }),
  picture: z.object({ status: lines, board: lines, panel: lines.optional(), messages: lines }),
  scoreRange,
  count: z.int().min(1).max(LIMITS.games),
  text: z.string(),
  texts: z.array(z.string()),
  judgement: z.strictObject({
    best: z.looseObject({}),
    bestValue: z.number(),
    value: z.number(),
    why: z.string(),
    loss: amount.optional(),
    noise: amount.optional(),
    scale: z.number().positive().optional(),
    risk: amount.max(1).optional(),
    kind: z.string().optional(),
    exact: z.boolean().optional(),
    isForeseen: z.boolean().optional(),
    part: z.object({ index: z.int().min(0), best: z.looseObject({}) }).optional(),
  }),
  par: z.object({ best: z.number(), bound: z.number(), actions: z.array(z.looseObject({})) }),
} as const;
