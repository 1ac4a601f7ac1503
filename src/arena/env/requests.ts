// The requests of `karst env`.
import { z } from 'zod';
import { InputError, unknownChoice } from '../../core/errors.ts';
import { parseInput } from '../../core/schema.ts';
import { parseSeed } from '../../core/seeds.ts';

const env = z.int().default(0);
const seed = z
  .union(
    [z.string(), z.custom<number>(Number.isSafeInteger)],
    'it must be a whole number, and in quotes if it is beyond 2^53',
  )
  .transform((given) => parseSeed(String(given)));

// Strict, or a misspelt `env` would play in another game.
const SHAPES = {
  reset: z.strictObject({ env, seed: seed.optional() }),
  step: z.strictObject({ env, action: z.looseObject({}) }),
  clone: z.strictObject({ env, to: z.int() }),
  imagine: z.strictObject({
    env,
    seed,
    from: z.int().optional(),
    start: z.unknown().optional(),
    turns: z.array(z.unknown()).optional(),
  }),
  render: z.strictObject({ env }),
  close: z.strictObject({ env }),
  spaces: z.strictObject({}),
  // The choices are checked where they are used, as there are hundreds in each.
  choose: z.strictObject({ env, choices: z.custom<unknown[]>(Array.isArray, 'it must be a list') }),
};

type Shapes = typeof SHAPES;

export type RequestOf<Type extends keyof Shapes> = z.infer<Shapes[Type]>;
export type Request = { [Type in keyof Shapes]: { type: Type } & RequestOf<Type> }[keyof Shapes];

export function parseRequest(value: unknown): Request {
  if (typeof value !== 'object' || value === null || !('type' in value) || typeof value.type !== 'string')
    throw new InputError('a request is a JSON object with a "type"');
  const { type, ...rest } = value;
  if (!Object.hasOwn(SHAPES, type)) throw unknownChoice('request', type, Object.keys(SHAPES));
  const shape: z.ZodType<object> = SHAPES[type as keyof Shapes];
  return { type, ...parseInput(shape, rest, type) } as Request;
}
