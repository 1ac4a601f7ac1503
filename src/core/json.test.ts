import { expect, test } from 'vitest';
import { parseJson } from './json.ts';

const read = (text: string) => parseJson({ name: 'a.json', text });

test('a file may hold 5,000,000 lists and objects, and no more', () => {
  const holding = (count: number) => `[${'[],'.repeat(count - 2)}{}]`;
  expect(read(holding(5_000_000)).length).toBe(4_999_999);
  expect(() => read(holding(5_000_001))).toThrow('a.json: it holds more than 5,000,000 lists and objects');
});
