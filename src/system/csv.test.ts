import { expect, test } from 'vitest';
import { printCsv } from './csv.ts';

test('text stays text, and negative seeds stay numbers', () => {
  const row = [-9007199254740993n, -1.5, '=1+1', '@cmd', '-x', ' +1', 'a,"b"\n', null, true];
  expect(printCsv([row])).toBe(`-9007199254740993,-1.5,'=1+1,'@cmd,'-x,' +1,"a,""b""\n",,true\n`);
});
