import { expect, test } from 'vitest';
import { printCsv } from './csv.ts';

test('text stays text, and negative seeds stay numbers', () => {
  const row = [-9007199254740993n, -1.5, '=1+1', '@cmd', '-x', ' +1', 'a,"b"\n', null, true];
  expect(printCsv([row])).toBe(`-9007199254740993,-1.5,'=1+1,'@cmd,'-x,' +1,"a,""b""\n",,true\n`);
});

test('control characters are spelled out, and accents, commas and quotes stay', () => {
  expect(printCsv([['\u001b[2J\u009b\r', 'Zoë, "Z"']])).toBe('\\u001b[2J\\u009b\\u000d,"Zoë, ""Z"""\n');
});
