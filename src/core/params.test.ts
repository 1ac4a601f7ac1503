import { expect, test } from 'vitest';
import { expectToSurviveDamage } from '../../test/support/damage.ts';
import { checkParams, parseParams, parseParamValue, printParams } from './params.ts';

test.each([
  ['4', 4],
  ['-0.50', -0.5],
  ['1e3', 1000],
  ['0', 0],
  [' 7 ', 7],
  ['true', true],
  ['False', false],
  ['.5', 0.5],
  ['+1', 1],
  ['null', null],
  ['9007199254740992', 2 ** 53],
  ...['9007199254740993', '0.12345678901234567890', '1e400', '1e-400'].map((text) => [text, text]),
  ...['', '007', '0x10', 'NaN', '.', '[1]', '"a"', 'a=b', '1,2'].map((text) => [text, text]),
])('the value %j is %j, also once it is printed', (text, value) => {
  expect(parseParamValue(text as string)).toBe(value);
  expect(parseParams(printParams({ key: value }))).toEqual({ key: value });
});

test('any key is a plain one', () => {
  expect(JSON.stringify(parseParams(['__proto__=1', 'constructor=x']))).toBe(
    '{"__proto__":1,"constructor":"x"}',
  );
});

test.each([
  [['depth'], /KEY=VALUE, not "depth"/],
  [['=4'], /KEY=VALUE/],
  [['a=1', 'a =2'], /"a" is given twice/],
])('%j is refused', (pairs, message) => {
  expect(() => parseParams(pairs)).toThrow(message);
});

test.each([[{ a: Number.NaN }], [{ a: 1n }], [{ a: [] }], [[1]], [new Map()]])(
  'a program cannot pass %o',
  (params) => {
    expect(() => checkParams(params)).toThrow(/must be/);
  },
);

test('damaged pairs give a named error, or params that read back the same', () => {
  expectToSurviveDamage('depth=4|risk=0.25|name=go far|bold=False', (text) => {
    const params = checkParams(parseParams(text.split('|')));
    expect(JSON.stringify(parseParams(printParams(params)))).toBe(JSON.stringify(params));
  });
});
