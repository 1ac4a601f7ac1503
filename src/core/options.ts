import { z } from 'zod';
import { InputError, quote, unknownChoice } from './errors.ts';
import type { Game, GameTypes } from './game.ts';
import type { JsonSchema } from './message-schema.ts';
import { describeIssue } from './schema.ts';

export type OptionValues = Readonly<Record<string, unknown>>;

export interface OptionFacts {
  readonly name: string;
  /** What a form calls it, where the name alone would not do. */
  readonly title?: string;
  readonly description: string;
  readonly type: 'integer' | 'number' | 'boolean' | 'string' | 'other';
  /** Undefined where the game works it out from other options. */
  readonly default: unknown;
  readonly nullable: boolean;
  readonly choices?: readonly string[];
  readonly min?: number;
  readonly max?: number;
}

const isSchema = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null;

export function describeOptions(game: Game): OptionFacts[] {
  const { properties = {} } = z.toJSONSchema(game.schemas.options, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties).flatMap(([name, schema]) =>
    isSchema(schema) ? [describeOption(name, schema)] : [],
  );
}

function describeOption(name: string, schema: JsonSchema): OptionFacts {
  const forms = schema.anyOf ?? [schema];
  const form = forms.find(({ type }) => type !== 'null') ?? schema;
  const types = forms.flatMap(({ type }) => type ?? []);
  const finite = (bound?: number): number | undefined =>
    bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : undefined;
  return {
    name,
    ...(schema.title && { title: schema.title }),
    description: schema.description ?? form.description ?? '',
    type:
      (['integer', 'number', 'boolean', 'string'] as const).find((type) => types.includes(type)) ?? 'other',
    default: schema.default,
    nullable: types.includes('null'),
    choices: form.enum?.map(String),
    min: finite(form.minimum),
    max: finite(form.maximum),
  };
}

/** Reads `KEY=VALUE` pairs, in any letter case. */
export function parseOptions(game: Game, pairs: readonly string[]): OptionValues {
  const options = describeOptions(game);
  const settings: Record<string, unknown> = {};
  for (const pair of pairs) {
    const equals = pair.indexOf('=');
    if (equals < 1) throw new InputError(`an option is set as KEY=VALUE, not ${quote(pair)}`);
    const option = findOption(game, options, pair.slice(0, equals).trim());
    settings[option.name] = parseValue(option, pair.slice(equals + 1).trim());
  }
  return settings;
}

function findOption(game: Game, options: readonly OptionFacts[], key: string): OptionFacts {
  const option = options.find(({ name }) => name.toLowerCase() === key.toLowerCase());
  if (option) return option;
  const names = options.map(({ name }) => name);
  throw unknownChoice(`${game.id} option`, key, names);
}

function parseValue(option: OptionFacts, text: string): unknown {
  const word = text.toLowerCase();
  if (option.type === 'string')
    return option.choices?.find((choice) => choice.toLowerCase() === word) ?? text;
  if (option.nullable && ['none', 'unlimited'].includes(word)) return null;
  if (option.type === 'boolean' && ['yes', 'on', '1'].includes(word)) return true;
  if (option.type === 'boolean' && ['no', 'off', '0'].includes(word)) return false;
  if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(word)) return Number(word);
  try {
    return JSON.parse(word);
  } catch {
    return text;
  }
}

/** Checks settings and fills in the defaults. */
export function resolveOptions<T extends GameTypes>(
  game: Game<T>,
  settings: OptionValues = {},
): T['options'] {
  const result = game.schemas.options.safeParse(settings, { reportInput: true });
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  if (issue.code === 'unrecognized_keys') {
    const names = describeOptions(game).map(({ name }) => name);
    throw unknownChoice(`${game.id} option`, issue.keys[0] ?? '', names);
  }
  throw new InputError(`bad ${game.id} option: ${describeIssue(issue)}`);
}

/** A person has no cap on turns, unless one is asked for. */
export function optionsForPeople(game: Game, settings: OptionValues): OptionValues {
  const hasCap = describeOptions(game).some(({ name }) => name === 'maxTurns');
  return hasCap ? { maxTurns: null, ...settings } : settings;
}
