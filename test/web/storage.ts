import { onTestFinished, vi } from 'vitest';

/** Stands in for one of a browser's stores during a test, and gives its items. `room` counts characters. */
export function stubStorage(area: 'localStorage' | 'sessionStorage', first = {}, room = Infinity) {
  const items = new Map<string, string>(Object.entries(first));
  vi.stubGlobal(area, {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if ([...new Map(items).set(key, text).values()].join('').length > room) throw new Error('quota');
      items.set(key, text);
    },
  });
  onTestFinished(() => vi.stubGlobal(area, undefined));
  return items;
}
