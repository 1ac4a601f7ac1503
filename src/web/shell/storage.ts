// A browser may forbid storage or have none left. The app then works on, and only forgets.

const PREFIX = 'karst.';

/** The first lasts, and the second is for one tab. */
type Area = 'localStorage' | 'sessionStorage';

/** The text under `key`. What is stored must hold its own format version. */
export function readStored(key: string, area: Area = 'localStorage'): string | null {
  try {
    return globalThis[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. False if the browser refused. */
export function writeStored(key: string, text: string | null, area: Area = 'localStorage'): boolean {
  try {
    if (text === null) globalThis[area].removeItem(PREFIX + key);
    else globalThis[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The JSON under `key` as `check` gives it back, or undefined if it is missing or damaged. */
export function readStoredJson<Value>(
  key: string,
  check: (value: unknown) => Value,
  area?: Area,
): Value | undefined {
  try {
    return check(JSON.parse(readStored(key, area) ?? ''));
  } catch {
    return undefined;
  }
}
