import { readFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { damaged } from '../../test/support/damage.ts';
import { makeFolder, writeFile } from '../system/files.ts';
import { dataPath } from '../system/paths.ts';
import { LEARNED_TIPS } from './learned-tips.ts';

const WHOLE = '{"format":1,"learned":["hunt.walk","dig.probe"]}';

function readFrom(text: string) {
  makeFolder(dataPath());
  writeFile(dataPath('tips.json'), text);
  return LEARNED_TIPS.read();
}

afterEach(() => rmSync(dataPath('tips.json')));

test('a damaged list gives only tips that it names', () => {
  const property = fc.property(damaged(WHOLE), (text) => {
    for (const tip of readFrom(text)) expect(text.replaceAll('\0', '')).toContain(tip);
  });
  fc.assert(property, { numRuns: 40 });
});

test('a list may have 64 KiB', () => {
  expect([65_536, 65_537].map((bytes) => readFrom(WHOLE.padEnd(bytes)).length)).toEqual([2, 0]);
});

test('the list of a newer Karst is left as it is', () => {
  const newer = WHOLE.replace('1', '2');
  readFrom(newer);
  LEARNED_TIPS.write([]);
  expect(readFileSync(dataPath('tips.json'), 'utf8')).toBe(newer);
});
