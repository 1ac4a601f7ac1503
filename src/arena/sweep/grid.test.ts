import { expect, test } from 'vitest';
import { parseParams, printParams } from '../../core/params.ts';
import { combinationsOf, parseGrid } from './grid.ts';

test.each([
  ['a=1,2,4', [1, 2, 4]],
  [' a = 1, 2 ,4 ', [1, 2, 4]],
  ['a=1 2 4', [1, 2, 4]],
  ['a=1;2;4,', [1, 2, 4]],
  ['a=true false', [true, false]],
  ['a=-2..1,0.5,-1e3', [-2, -1, 0, 1, 0.5, -1000]],
  ['a=1 .. 3 7', [1, 2, 3, 7]],
  ['a=3', [3]],
  ['a=2,1..3,2.0', [2, 1, 3]],
  ['a=null, go far,x=y,../data,v1..2', [null, 'go far', 'x=y', '../data', 'v1..2']],
  ['a=go far,', ['go far']],
  ['a=part 1 .. 2,b', ['part 1 .. 2', 'b']],
])('%j lists %j', (pair, values) => {
  expect([...parseGrid([pair])]).toEqual([['a', values]]);
});

test.each([
  [['a='], 'no value'],
  [['a=1,,2'], '"1,,2" has an empty value'],
  [['a=[1,2]'], 'without its brackets'],
  [['a=,'], 'empty value'],
  [['a=1', 'a=2'], '"a" is given twice'],
  [['1,2'], 'KEY=VALUE'],
  [['a=5..1'], 'runs backwards'],
  [['a=1-5'], 'not a range'],
  [['a=0.1..0.5'], 'not a range'],
  [['a=1..9..2'], 'not a range'],
  [['a=1..'], 'not a range'],
  [['a=1..99999999999'], 'limit of 1,000 settings'],
  [['a=fast slow'], 'In PowerShell'],
])('%j is refused', (pairs, cause) => {
  expect(() => parseGrid(pairs)).toThrow(cause);
});

test('every value meets every other, and `karst run` reads each setting back the same', () => {
  const settings = combinationsOf(parseGrid(['a=1,x y', '__proto__=null', 'c=-0.5,true']));
  expect(settings.map((params) => printParams(params).join('|'))).toEqual([
    'a=1|__proto__=null|c=-0.5',
    'a=1|__proto__=null|c=true',
    'a=x y|__proto__=null|c=-0.5',
    'a=x y|__proto__=null|c=true',
  ]);
  expect(settings.map((params) => parseParams(printParams(params)))).toEqual(settings);
});
