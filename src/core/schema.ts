import type { z } from 'zod';
import { InputError, listOf, quote } from './errors.ts';

/** What a game's code gave, where that is not what it should give. */
export class Misfit extends Error {}

/** As in `view.hand[2]`. */
export function pathText(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

/** Why `schema` refused `value`. It parses again, as asking for the input would slow every good value down. */
export function causeOfMisfit(schema: z.ZodType, value: unknown, error: z.ZodError): string {
  return describeIssue((schema.safeParse(value, { reportInput: true }).error ?? error).issues[0]!);
}

/** Throws an InputError that begins with `name`. */
export function parseInput<Value>(schema: z.ZodType<Value>, value: unknown, name: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new InputError(`${name}: ${causeOfMisfit(schema, value, parsed.error)}`);
}

/** One plain line for what a schema found wrong. Parse with `reportInput` to have missing keys named so. */
export function describeIssue(issue: z.core.$ZodIssue): string {
  const key = pathText(issue.path);
  if (issue.code === 'unrecognized_keys') {
    return `unknown key ${quote(issue.keys[0] ?? '')}${key && ` in ${quote(key)}`}`;
  }
  const subject = key === '' ? 'the value' : quote(key);
  const isMissing = 'input' in issue && issue.input === undefined;
  if (isMissing && issue.code === 'invalid_type') return `${subject} is missing`;
  const demand = demandOf(issue);
  if (isMissing && issue.code === 'invalid_value') return `${subject} is missing; it must ${demand}`;
  if (demand) return `${subject} must ${demand}`;
  return key === '' ? issue.message : `${subject}: ${issue.message}`;
}

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function demandOf(issue: z.core.$ZodIssue): string | undefined {
  const beAmong = (values: readonly unknown[]): string =>
    `be ${listOf(
      values.map((value) => JSON.stringify(value)),
      'or',
    )}`;
  const bounded = (origin: string, bound: string): string => {
    if (origin === 'array') return `have ${bound} items`;
    return origin === 'string' ? `have ${bound} characters` : `be ${bound}`;
  };
  switch (issue.code) {
    case 'invalid_type':
      return `be ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
    case 'invalid_value':
      return beAmong(issue.values);
    case 'invalid_union':
      return 'options' in issue && Array.isArray(issue.options) ? beAmong(issue.options) : undefined;
    case 'too_small':
      return bounded(
        issue.origin,
        `${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}`,
      );
    case 'too_big':
      return bounded(issue.origin, `${issue.inclusive === false ? 'less than' : 'at most'} ${issue.maximum}`);
    default:
      return undefined;
  }
}
