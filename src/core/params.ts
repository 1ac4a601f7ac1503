// A bot's own settings, which Karst passes on in `start.params` and does not look into.

import { InputError, quote } from './errors.ts';

export type ParamValue = string | number | boolean | null;
export type Params = Readonly<Record<string, ParamValue>>;

export const NO_PARAMS: Params = Object.freeze({});

/** With no zero before its digits, which a name such as 007 has. */
const NUMBER = /^[+-]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Reads `KEY=VALUE` pairs. */
export function parseParams(pairs: readonly string[]): Params {
  return Object.fromEntries(splitParams(pairs).map(([key, text]) => [key, parseParamValue(text)]));
}

/** Each key with the text after its first `=`. No key comes twice. */
export function splitParams(pairs: readonly string[]): [key: string, text: string][] {
  const texts = new Map<string, string>();
  for (const pair of pairs) {
    const key = pair.slice(0, Math.max(0, pair.indexOf('='))).trim();
    if (key === '') throw new InputError(`--param takes KEY=VALUE, not ${quote(pair)}`);
    if (texts.has(key)) throw new InputError(`--param ${quote(key)} is given twice`);
    texts.set(key, pair.slice(pair.indexOf('=') + 1));
  }
  return [...texts];
}

/** A number, true, false or null is that. The rest is text, as is a number that would lose digits. */
export function parseParamValue(text: string): ParamValue {
  const word = text.trim();
  // As text, Python's False would be true.
  if (/^(true|false|null)$/i.test(word)) return JSON.parse(word.toLowerCase());
  const isExact = NUMBER.test(word) && digitsOf(word) === digitsOf(String(Number(word)));
  return isExact ? Number(word) : text;
}

/** A number's significant digits. */
function digitsOf(number: string): string {
  return number.replace(/e.*|[-+.]/gi, '').replace(/^0+|0+$/g, '');
}

/** The pairs that `parseParams` reads. */
export function printParams(params: Params = NO_PARAMS): string[] {
  return Object.entries(params).map(([key, value]) => `${key}=${value}`);
}

/** For params that a program made, which JSON might change without a word. */
export function checkParams(params: unknown): Params {
  const isPlain = Object.prototype.toString.call(params) === '[object Object]';
  if (!isPlain) throw new InputError('params must be a plain object');
  const entries = Object.entries(params as object);
  for (const [key, value] of entries) {
    if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) continue;
    throw new InputError(`the param ${quote(key)} must be text, a finite number, true, false or null`);
  }
  return Object.fromEntries(entries);
}
