import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../core/errors.ts';
import type { Par } from '../core/game.ts';
import { sha256Hex } from '../core/hash.ts';
import { VERSION } from '../core/version.ts';
import { canonicalJson } from '../referee/replay.ts';
import { packSetup, type Setup } from '../referee/setup.ts';
import { writeFileAtomically } from '../system/files.ts';
import { cachePath } from '../system/user-folders.ts';

export const DEFAULT_PAR_TIME_MS = 5000;

const entrySchema = z.object({
  best: z.number(),
  bound: z.number(),
  actions: z.array(z.looseObject({})),
  timeMs: z.number(),
});

type Entry = Par & { readonly timeMs: number };

/** A world's par, from the cache on disk unless more time could improve on that. */
export async function findPar(setup: Setup, seed: bigint, timeMs: number): Promise<Par> {
  const { game, options, map } = setup;
  if (!game.par) throw new InputError(`${game.id} has no par`);
  const key = sha256Hex(canonicalJson([VERSION, packSetup(setup), map ? null : String(seed)]));
  const path = cachePath('par', `${key}.json`);
  const known = readEntry(path);
  if (known && (known.best === known.bound || known.timeMs >= timeMs)) return known;

  const deadline = performance.now() + timeMs;
  const found = await game.par.solve(options, seed, map?.value, () => deadline - performance.now());
  const { best, actions } = known && known.best > found.best ? known : found;
  const entry: Entry = { best, bound: Math.min(found.bound, known?.bound ?? Infinity), actions, timeMs };
  try {
    writeFileAtomically(path, JSON.stringify(entry));
  } catch {
    // A cache that cannot be written only costs time.
  }
  return entry;
}

function readEntry(path: string): Entry | undefined {
  try {
    return entrySchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}
