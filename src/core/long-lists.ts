import { z } from 'zod';

/** Up to this many items, all may be wrong at little cost. */
const FEW = 100;

/**
 * `list`, but a long one is checked only as far as its first wrong item. One line can hold millions, and zod
 * keeps some hundred bytes for each. Every list that comes from outside goes through this.
 */
export function upToFirstFault<Item extends z.ZodType>(list: z.ZodArray<Item>): z.ZodType<z.output<Item>[]> {
  return z.preprocess((items) => {
    if (!Array.isArray(items) || items.length <= FEW) return items;
    const fault = items.findIndex((item) => !list.element.safeParse(item).success);
    return fault < 0 ? items : items.slice(0, fault + 1);
  }, list);
}

/** The same for an object with any keys. */
export function upToFirstFaultyKey<Value extends z.ZodType>(
  record: z.ZodRecord<z.ZodString, Value>,
): z.ZodType<Record<string, z.output<Value>>> {
  return z.preprocess((given) => {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) return given;
    const valueAt = (key: string): unknown => Reflect.get(given, key);
    // zod passes over this key, so it would hide the faults after it.
    const keys = Object.keys(given).filter((key) => key !== '__proto__');
    const fault = keys.find((key) => !record.valueType.safeParse(valueAt(key)).success);
    return fault === undefined ? given : { [fault]: valueAt(fault) };
  }, record);
}

/** Copied at its size, since the list that zod makes has room for 17 items and there may be millions of pairs. */
export function pairOf<Item extends z.ZodType>(item: Item): z.ZodTuple<[Item, Item], null> {
  return z.tuple([item, item]).overwrite((pair) => pair.slice() as typeof pair);
}
