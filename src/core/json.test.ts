import { expect, test } from 'vitest';
import { expectToSurviveDamage } from '../../test/support/damage.ts';
import { parseJson } from './json.ts';

const read = (text: string) => parseJson({ name: 'a.json', text });

test('a damaged file reads as JSON.parse reads it, or gets an error with its place', () => {
  expectToSurviveDamage(JSON.stringify({ a: [1, -2.5e3, { '["': null }], b: 'x\\' }, null, 1), (text) => {
    try {
      expect(read(text)).toEqual(JSON.parse(text));
    } catch (error) {
      expect(() => JSON.parse(text)).toThrow();
      expect(error.message).toMatch(/^a.json(, line \d+, column \d+: not valid JSON|: the file is empty)/);
      throw error;
    }
  });
});

test('a file may be nested 100 levels deep, and no deeper', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(read(nested(100))).toHaveLength(1);
  expect(() => read(nested(101))).toThrow('nested more than 100 levels deep');
});

test('a file may hold 5,000,000 lists and objects, and no more', () => {
  const holding = (count: number) => `[${'[],'.repeat(count - 2)}{}]`;
  expect(read(holding(5_000_000)).length).toBe(4_999_999);
  expect(() => read(holding(5_000_001))).toThrow('a.json: it holds more than 5,000,000 lists and objects');
});
