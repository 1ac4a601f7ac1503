import { z } from 'zod';
import { InputError, quote, tooNewError } from '../../core/errors.ts';
import { checkJson } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import type { SourceFile } from '../../core/text.ts';
import { parseYamlFile } from '../../system/yaml-file.ts';
import { type AtKey, atKeysOf, numberAsText, text } from '../yaml-keys.ts';
import { checkLinearCredit } from './credit.ts';

const RUBRIC_FORMAT = 1;
export const RUBRIC_BYTES = 1024 * 1024;
export const MOST_SEEDS_IN_A_TEST = 100_000;
export const VISIBILITIES = ['visible', 'hidden', 'after_due_date', 'after_published'] as const;

const lowerCased = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value);

const threshold = z.strictObject({
  atLeast: z.number().optional(),
  atMost: z.number().optional(),
  points: z.number().min(0),
});

/** What a test may set for itself, or the rubric for all its tests. */
const conditions = {
  options: z.record(z.string(), z.unknown()).optional(),
  map: z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.string())).optional(),
  opponent: text.optional(),
  seat: text.optional(),
  timeLimit: z.int().min(0).max(LIMITS.timeLimitMs).optional(),
  visibility: z.preprocess(lowerCased, z.enum(VISIBILITIES)).optional(),
};

const test = z.strictObject({
  name: text,
  count: z.int().min(1).max(MOST_SEEDS_IN_A_TEST).optional(),
  seeds: z
    .union([z.string(), z.array(text).transform((items) => items.join(','))], {
      error: 'list them as 1..20 or [42]; for so many secret seeds, write "count"',
    })
    .optional(),
  measure: text.default('score'),
  of: z.preprocess(lowerCased, z.enum(['mean', 'worst', 'median'])).default('mean'),
  thresholds: z.array(threshold).min(1),
  credit: z.preprocess(lowerCased, z.enum(['steps', 'linear'])).default('steps'),
  leaderboard: text.optional(),
  ...conditions,
});

const rubric = z.strictObject({
  format: z.literal(RUBRIC_FORMAT).optional(),
  game: text.optional(),
  rulesVersion: z.int().min(1).optional(),
  secret: z.preprocess(numberAsText, z.string().min(12)).optional(),
  memoryLimit: z.int().min(1).max(LIMITS.memoryLimitMb).optional(),
  tests: z.array(test).min(1),
  ...conditions,
});

export type Threshold = z.infer<typeof threshold>;
export type RubricTest = z.infer<typeof test>;
export type TestConditions = Pick<RubricTest, keyof typeof conditions>;
export type Visibility = (typeof VISIBILITIES)[number];

export interface Rubric extends z.infer<typeof rubric> {
  readonly path: string;
  readonly at: AtKey;
}

/** Checks the shape. `rulesOfRubric` and `prepareTests` check it against the game. */
export function parseRubric(file: SourceFile): Rubric {
  const keys = [rubric, test, threshold].flatMap(({ shape }) => Object.keys(shape));
  const { value, placeOf } = parseYamlFile(file, keys);
  const format = z.object({ format: z.number() }).safeParse(value).data?.format ?? RUBRIC_FORMAT;
  if (format > RUBRIC_FORMAT) throw tooNewError(file.name, 'rubric format', format, RUBRIC_FORMAT);
  const data = checkJson(file, value, rubric, (_, path) => placeOf(path));
  const at = atKeysOf(file.name, placeOf);
  const { tests } = data;
  for (const [index, one] of tests.entries()) {
    at(['tests', index], () => checkTest(one, tests.slice(0, index)));
    if (one.credit === 'linear') at(['tests', index, 'credit'], () => checkLinearCredit(one));
  }
  return { ...data, path: file.name, at };
}

function checkTest({ name, count, seeds, thresholds }: RubricTest, earlier: readonly RubricTest[]): void {
  if (earlier.some((other) => other.name === name))
    throw new InputError(`two tests are named ${quote(name)}`);
  if ((count === undefined) === (seeds === undefined)) {
    throw new InputError(
      `the test ${quote(name)} needs one of "count" (secret seeds) and "seeds" (listed ones)`,
    );
  }
  const allHave = (key: keyof Threshold, other: keyof Threshold): boolean =>
    thresholds.every((step) => step[key] !== undefined && step[other] === undefined);
  if (!allHave('atLeast', 'atMost') && !allHave('atMost', 'atLeast')) {
    throw new InputError(`the thresholds of ${quote(name)} need "atLeast" each, or "atMost" each`);
  }
}
