// A browser may forbid storage or have none left. The app then works on, and only forgets.

const PREFIX = 'karst.';

/** The text under `key`. What is stored must hold its own format version. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. False if the browser refused. */
export function writeStored(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
