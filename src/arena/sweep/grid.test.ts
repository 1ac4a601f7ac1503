import { expect, test } from 'vitest';
import { expectToSurviveDamage } from '../../../test/support/damage.ts';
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
  [['a=0..1000'], 'limit of 1,000 settings'],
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

test('a range may have 1,000 values', () => {
  expect(parseGrid(['a=1..1000']).get('a')).toHaveLength(1000);
});

test('damaged lists give a named error, or values that `karst run` reads back the same', () => {
  expectToSurviveDamage('depth=1..4,8 16|risk=0.25;.5|name=go far,null', (text) => {
    for (const [key, values] of parseGrid(text.split('|'))) {
      const again = values.map((value) => parseParams(printParams({ [key]: value }))[key]);
      expect([values.length > 0, JSON.stringify(again)]).toEqual([true, JSON.stringify(values)]);
    }
  });
});
