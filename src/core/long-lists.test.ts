import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { upToFirstFault, upToFirstFaultyKey } from './long-lists.ts';

const verdictOf = (schema, value) => {
  const { data, error } = schema.safeParse(value);
  return data ?? error.issues[0];
};

test('a list or an object gets the value, or the first fault, that zod alone would give', () => {
  const item = z.int().min(0);
  const [list, record] = [z.array(item), z.record(z.string(), item)];
  const changes = fc.array(fc.tuple(fc.nat(299), fc.constantFrom(-1, 0.5, '', null, [], 1e99)), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.nat(300), changes, (length, wrong) => {
      const items = Array.from({ length }, (_, at) => new Map(wrong).get(at) ?? at);
      const keyed = Object.fromEntries([['__proto__', ''], ...items.map((value, at) => [`k${at}`, value])]);
      expect(verdictOf(upToFirstFault(list), items)).toEqual(verdictOf(list, items));
      expect(verdictOf(upToFirstFaultyKey(record), keyed)).toEqual(verdictOf(record, keyed));
    }),
  );
});

test('of a million wrong items only one is described', () => {
  const { error } = upToFirstFault(z.array(z.int().min(1))).safeParse(Array(1_000_000).fill(0));
  expect(error.issues).toHaveLength(1);
});
