import { z } from 'zod';
import { readStoredJson, writeStored } from '../shell/storage.ts';

const KEY = 'online';
const SEATS_KEPT = 50;

const seatKey = z.object({ room: z.string(), token: z.string(), name: z.string() });
const stored = z.object({ format: z.literal(1), seats: z.array(seatKey) });

/** What holds a seat. It is never part of a link. */
export type SeatKey = z.infer<typeof seatKey>;

/** The seats that this browser has taken, newest first. */
export function storedKeys(): SeatKey[] {
  return readStoredJson(KEY, stored.parse)?.seats ?? [];
}

export function newToken(): string {
  return crypto.getRandomValues(new BigUint64Array(3)).reduce((text, part) => text + part.toString(32), '');
}

/** Keeps the key for this browser, and for this tab, which another tab's seat in the same room cannot upset. */
export function keepKey(key: SeatKey): void {
  const others = storedKeys().filter(({ token }) => token !== key.token);
  writeStored(KEY, JSON.stringify({ format: 1, seats: [key, ...others].slice(0, SEATS_KEPT) }));
  history.replaceState({ seatKey: key }, '');
}

export function keyOfTab(room: string): SeatKey | undefined {
  const key = seatKey.safeParse(history.state?.seatKey).data;
  return key?.room === room ? key : undefined;
}
