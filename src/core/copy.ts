import { quote } from './errors.ts';
import { Misfit } from './schema.ts';

const MOST_DEPTH = 200;

/** An object of the same class with the same fields, but for `changes`. It does not work on `#private` fields. */
export function copyWith<Original extends object>(original: Original, changes: object): Original {
  return Object.assign(Object.create(Object.getPrototypeOf(original)), original, changes);
}

/** A deep copy, as JSON would carry it. Throws a Misfit for what JSON would lose. */
export function copyJson<Value extends object>(value: Value): Value {
  return copyPart(value, '', 0) as Value;
}

/** `key` names the value in an error. */
function copyPart(value: unknown, key: string, depth: number): unknown {
  if (typeof value === 'number' && Number.isFinite(value)) return value === 0 ? 0 : value;
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean')
    return value;
  if (typeof value !== 'object' || value instanceof Map || value instanceof Set)
    throw new Misfit(`${quote(key)} holds ${String(value).slice(0, 40)}, which JSON cannot`);
  if (depth > MOST_DEPTH) throw new Misfit(`${quote(key)} holds itself, or is nested too deeply`);
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (const item of value) items.push(copyPart(item, key, depth + 1) ?? null);
    return items;
  }
  if ('toJSON' in value && typeof value.toJSON === 'function')
    return copyPart(value.toJSON(), key, depth + 1);
  const copy: Record<string, unknown> = {};
  for (const name of Object.keys(value)) {
    const item = copyPart((value as typeof copy)[name], name, depth + 1);
    if (item !== undefined && name !== '__proto__') copy[name] = item;
  }
  return copy;
}
