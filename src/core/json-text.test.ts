import fc from 'fast-check';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { expectToSurviveDamage } from '../../test/support/damage.ts';
import { parseJson } from './json.ts';
import { nestingOf, offsetOfKey } from './json-text.ts';

const pathsIn = (value) => [
  [],
  ...(typeof value === 'object' && value !== null
    ? (Array.isArray(value) ? [...value.entries()] : Object.entries(value)).flatMap(([key, item]) =>
        pathsIn(item).map((path) => [key, ...path]),
      )
    : []),
];

test('a key is placed where the syntax tree has it, and a missing one at what is around it', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), (value) => {
      const text = JSON.stringify(value, null, 1);
      for (const path of pathsIn(value)) {
        const { offset } = findNodeAtLocation(parseTree(text), path);
        expect([offsetOfKey(text, path), offsetOfKey(text, [...path, 'not there'])]).toEqual([
          offset,
          offset,
        ]);
      }
    }),
  );
});

test('brackets in a text are no nesting', () => {
  expect(nestingOf(JSON.stringify([{ '["\\': ['\\"{{'] }, []]))).toEqual({ count: 4, depth: 3 });
});

test('a damaged file reads as JSON.parse reads it, or gets an error with its place', () => {
  expectToSurviveDamage(JSON.stringify({ a: [1, -2.5e3, { '["': null }], b: 'x\\' }, null, 1), (text) => {
    try {
      expect(parseJson({ name: 'a.json', text })).toEqual(JSON.parse(text));
    } catch (error) {
      expect(() => JSON.parse(text)).toThrow();
      expect(error.message).toMatch(/^a.json(, line \d+, column \d+: not valid JSON|: the file is empty)/);
      throw error;
    }
  });
});

test('a file may be nested 100 levels deep, and no deeper', () => {
  const read = (depth: number) => parseJson({ name: 'a.json', text: '['.repeat(depth) + ']'.repeat(depth) });
  expect(read(100)).toHaveLength(1);
  expect(() => read(101)).toThrow('nested more than 100 levels deep');
});
