import { expect, test } from 'vitest';
import { parseYamlFile } from './yaml-file.ts';

const read = (text: string) => parseYamlFile({ name: 'a.yaml', text }, ['tests', 'atLeast']).value;

test('a key may have any letter case, and may not stand twice in two', () => {
  expect(read('Tests:\n  - atleast: 1\n  - ATLEAST: 2')).toEqual({ tests: [{ atLeast: 1 }, { atLeast: 2 }] });
  expect(() => read('tests:\n  - atLeast: 1\n    atleast: 2')).toThrow(
    'a.yaml, line 3: "atLeast" is given twice',
  );
});
