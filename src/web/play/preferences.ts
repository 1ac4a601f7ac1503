import { z } from 'zod';
import type { Learned } from '../../referee/coach.ts';
import { readStoredJson, writeStored } from '../shell/storage.ts';

const KEY = 'preferences';
const FORMAT = 1;

const schema = z.object({
  format: z.number(),
  isMuted: z.boolean().catch(false),
  learned: z.array(z.string()).catch([]),
});

type Preferences = z.infer<typeof schema>;

/** For a browser that stores nothing, or has a newer Karst's: they then last until a reload. */
let unstored: Preferences | undefined;

export function preferences(): Preferences {
  return unstored ?? readStoredJson(KEY, schema.parse) ?? { format: FORMAT, isMuted: false, learned: [] };
}

export function prefer(change: Partial<Preferences>): void {
  const next = { ...preferences(), ...change };
  unstored = next.format <= FORMAT && writeStored(KEY, JSON.stringify(next)) ? undefined : next;
}

export const LEARNED_TIPS: Learned = {
  read: () => preferences().learned,
  write: (learned) => prefer({ learned: [...learned] }),
};
