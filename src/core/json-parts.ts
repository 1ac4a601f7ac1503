import { pathText } from './schema.ts';
import { shortened } from './text.ts';

export type Path = readonly (string | number)[];

export interface Part {
  readonly path: Path;
  readonly value: unknown;
}

export const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function childrenOf({ path, value }: Part): Part[] {
  if (Array.isArray(value)) return value.map((item, index) => ({ path: [...path, index], value: item }));
  return isNested(value)
    ? Object.entries(value).map(([key, item]) => ({ path: [...path, key], value: item }))
    : [];
}

/** All that is inside `value`, outer parts first. */
export function partsOf(value: unknown, opens = (_: Part): boolean => true): Part[] {
  const parts = childrenOf({ path: [], value });
  for (const part of parts) if (opens(part)) for (const child of childrenOf(part)) parts.push(child);
  return parts;
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (isNested(inner) ? Reflect.get(inner, key) : undefined), value);
}

/** A copy with `item` at `path`. */
export function withValueAt(value: unknown, [key, ...rest]: Path, item: unknown): unknown {
  if (key === undefined) return item;
  if (!isNested(value) || !(key in value)) return value;
  const inner = withValueAt(Reflect.get(value, key), rest, item);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

export function leavesOf(value: unknown): unknown[] {
  return isNested(value) ? Object.values(value).flatMap(leavesOf) : [value];
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Where two values first differ, as in `view.hand[2] is 4 in one and 9 in the other`. */
export function difference(a: unknown, b: unknown, path: Path = []): string {
  if (isNested(a) && isNested(b)) {
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
      const [one, other] = [Reflect.get(a, key), Reflect.get(b, key)];
      if (!isSame(one, other)) return difference(one, other, [...path, Array.isArray(a) ? Number(key) : key]);
    }
    return `the keys of ${pathText(path)} come in another order`;
  }
  return `${pathText(path)} is ${brief(a)} in one and ${brief(b)} in the other`;
}

function brief(value: unknown): string {
  return shortened(JSON.stringify(value) ?? 'missing', 100);
}
