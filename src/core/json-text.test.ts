import fc from 'fast-check';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { expect, test } from 'vitest';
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
