import { InputError, quote } from '../../core/errors.ts';
import { type Params, type ParamValue, parseParamValue, splitParams } from '../../core/params.ts';
import { formatNumber } from '../../core/text.ts';

/** Of all bots together. */
export const MOST_SETTINGS = 1000;

/** The values to try, by key. */
export type Grid = ReadonlyMap<string, readonly ParamValue[]>;

const RANGE = /^([+-]?\d{1,15})\.\.([+-]?\d{1,15})$/;
/** As 1-5, 0.1..0.5 and 1..9..2 do. */
const LOOKS_LIKE_RANGE = /^\d+-\d+$|^[+-]?\.?\d[\d.+-]*$(?<=\.\..*)/;

/** Reads `KEY=1,2,4`, with ranges such as `1..5` among the values. A value that is repeated counts once. */
export function parseGrid(pairs: readonly string[]): Grid {
  return new Map(
    splitParams(pairs).map(([key, list]) => {
      try {
        return [key, [...new Set(itemsOf(list).flatMap(valuesOf))]];
      } catch (error) {
        if (error instanceof InputError) error.message = `--param ${quote(key)}: ${error.message}`;
        throw error;
      }
    }),
  );
}

export function sizeOf(grid: Grid): number {
  return [...grid.values()].reduce((size, { length }) => size * length, 1);
}

/** Each value of each key with each of the others'. The last key changes fastest. */
export function combinationsOf(grid: Grid): Params[] {
  return [...grid].reduce<Params[]>(
    (earlier, [key, values]) =>
      earlier.flatMap((params) => values.map((value) => ({ ...params, [key]: value }))),
    [{}],
  );
}

function itemsOf(list: string): string[] {
  if (list.trim() === '') throw new InputError('no value follows the "="');
  if (/^\s*(\[.*\]|\(.*\)|\{.*\})\s*$/.test(list) && list.includes(','))
    throw new InputError(`write the list ${quote(list)} without its brackets`);
  const items = list
    .replace(/,\s*$/, '')
    .split(',')
    .flatMap((item) => splitIfTyped(item.trim()));
  if (items.includes('')) throw new InputError(`${quote(list)} has an empty value`);
  // Through the script that npm makes for a command, PowerShell passes an unquoted a,b as "a b".
  if (!list.includes(',') && /\s/.test(items[0]!)) {
    throw new InputError(
      `${quote(list)} has a space and no comma. In PowerShell put a list in quotes, or its commas may turn into spaces; if this is one value, end it with a comma`,
    );
  }
  return items;
}

/** Numbers, true, false and null leave no doubt that spaces or semicolons stand for commas. */
function splitIfTyped(item: string): string[] {
  const words = item.replace(/\s*\.\.\s*/g, '..').split(/[\s;]+/);
  const isTyped = (word: string): boolean => RANGE.test(word) || typeof parseParamValue(word) !== 'string';
  return words.every(isTyped) ? words : [item];
}

function valuesOf(item: string): ParamValue[] {
  const range = RANGE.exec(item);
  if (!range) {
    if (!LOOKS_LIKE_RANGE.test(item)) return [parseParamValue(item)];
    throw new InputError(
      `${quote(item)} is not a range of whole numbers like 1..5; other values go in a list`,
    );
  }
  const [first, last] = [Number(range[1]), Number(range[2])];
  if (last < first) throw new InputError(`the range ${quote(item)} runs backwards`);
  if (last - first >= MOST_SETTINGS)
    throw new InputError(`${quote(item)} is more than the limit of ${formatNumber(MOST_SETTINGS)} settings`);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
