import { z } from 'zod';
import { readStoredJson, writeStored } from '../shell/storage.ts';

const KEY = 'online';
const FORMAT = 1;
const SEATS_KEPT = 50;

const seatKey = z.object({
  room: z.string(),
  token: z.string(),
  name: z.string(),
  invitation: z.string().optional(),
});
const unsentSchema = z.object({
  round: z.int(),
  turn: z.int(),
  /** A move that the server has not answered. */
  action: z.unknown().optional(),
  /** What the board had drafted. */
  draft: z.unknown().optional(),
});
const storedKey = seatKey.extend({ unsent: unsentSchema.optional().catch(undefined) });
const stored = z.object({ format: z.literal(FORMAT), seats: z.array(storedKey) });

/** What a player has done at one turn that the server does not have. */
export type Unsent = z.infer<typeof unsentSchema>;

/** What holds a seat. Only the player's own link has the token. */
export type SeatKey = z.infer<typeof seatKey>;

/** The seats that this browser has taken, newest first. */
export function storedKeys(): z.infer<typeof storedKey>[] {
  return readStoredJson(KEY, stored.parse)?.seats ?? [];
}

export function newToken(): string {
  return crypto.getRandomValues(new BigUint64Array(3)).reduce((text, part) => text + part.toString(32), '');
}

/** Keeps the key for this browser, and for this tab, which another tab's seat in the same room cannot upset. */
export function keepKey(key: SeatKey): void {
  const others = storedKeys().filter(({ token }) => token !== key.token);
  writeKeys([{ ...key, unsent: unsentOf(key.token) }, ...others].slice(0, SEATS_KEPT));
  history.replaceState({ seatKey: key }, '');
}

export function unsentOf(token: string | undefined): Unsent | undefined {
  return storedKeys().find((key) => key.token === token)?.unsent;
}

export function keepUnsent(token: string | undefined, unsent: Unsent | undefined): void {
  const keys = storedKeys();
  if (keys.some((key) => key.token === token))
    writeKeys(keys.map((key) => (key.token === token ? { ...key, unsent } : key)));
}

function writeKeys(seats: readonly z.infer<typeof storedKey>[]): void {
  // The seats of a newer Karst are left as they are.
  if (Number(readStoredJson(KEY, Object)?.format) > FORMAT) return;
  writeStored(KEY, JSON.stringify({ format: FORMAT, seats }));
}

export function keyOfTab(room: string): SeatKey | undefined {
  const key = seatKey.safeParse(history.state?.seatKey).data;
  return key?.room === room ? key : undefined;
}
