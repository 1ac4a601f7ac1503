import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../core/errors.ts';
import type { Game, Par } from '../core/game.ts';
import { sha256Hex } from '../core/hash.ts';
import { VERSION } from '../core/version.ts';
import type { Match } from '../referee/match.ts';
import { canonicalJson, recordReplay } from '../referee/replay.ts';
import type { ParFigures, SeatResult } from '../referee/results.ts';
import { packSetup, type Setup } from '../referee/setup.ts';
import { restore } from '../referee/timeline.ts';
import { writeFileAtomically } from '../system/files.ts';
import { cachePath } from '../system/paths.ts';
import type { Played } from './executor.ts';

export const DEFAULT_PAR_TIME_MS = 5000;

const entrySchema = z.object({
  best: z.number(),
  bound: z.number(),
  actions: z.array(z.looseObject({})),
  timeMs: z.number(),
});

type Entry = Par & { readonly timeMs: number };

export interface ParShare extends ParFigures {
  /** The bot's own figure. */
  readonly reached: number;
}

/** What par measures counts only in a game that scored. */
function reachedBy(game: Game, { score, stats }: SeatResult): number {
  const figure = stats[game.par?.stat ?? ''];
  return score > 0 && typeof figure === 'number' ? figure : 0;
}

export function parShareOf(game: Game, seat: SeatResult): ParShare | undefined {
  const { par } = seat.stats;
  return par && typeof par === 'object' ? { ...par, reached: reachedBy(game, seat) } : undefined;
}

/** From 0 to 1. Where there was nothing to get, all of it was got. */
export function shareOf({ reached, best }: ParShare): number {
  return best === 0 ? 1 : reached / best;
}

export async function addPar(played: Played, match: Match, timeMs: number): Promise<Played> {
  const { setup, seed } = match;
  const found = await findPar(setup, seed, timeMs);
  const seat = played.result!.seats[0]!;
  const reached = reachedBy(setup.game, seat);
  // A search that ran out of time can be beaten by the bot itself.
  const { best, actions } = reached > found.best ? { best: reached, actions: match.actions } : found;
  const stats = { ...seat.stats, par: { best, bound: found.bound } };
  const result = { ...played.result!, seats: [{ ...seat, stats }] };
  return {
    ...played,
    result,
    parReplay: played.replay && recordReplay(restore({ setup, seed, actions }), ['par']),
  };
}

export function parCachePath(setup: Setup, seed: bigint): string {
  const { game, map } = setup;
  const key = sha256Hex(
    canonicalJson([VERSION, packSetup(setup), map && !game.source ? null : String(seed), game.source?.hash]),
  );
  return cachePath('par', `${key}.json`);
}

/** A world's par, from the cache on disk unless more time could improve on that. */
async function findPar(setup: Setup, seed: bigint, timeMs: number): Promise<Par> {
  const { game, options, map } = setup;
  if (!game.par) throw new InputError(`${game.id} has no par`);
  const path = parCachePath(setup, seed);
  const known = readEntry(path);
  if (known && (known.best === known.bound || known.timeMs >= timeMs)) return known;

  const deadline = performance.now() + timeMs;
  const found = await game.par.solve(options, seed, map?.value, () => deadline - performance.now());
  const { best, actions } = known && known.best > found.best ? known : found;
  const entry: Entry = { best, bound: Math.min(found.bound, known?.bound ?? Infinity), actions, timeMs };
  try {
    // It has the best play on a seed that may be secret.
    writeFileAtomically(path, JSON.stringify(entry), 0o600);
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
