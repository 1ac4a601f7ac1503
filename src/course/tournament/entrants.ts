import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { Game } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import type { Failure } from '../../programs/blame.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { BUILT_IN_HASH, buildStored, type StoredBot } from '../../programs/stored-bot.ts';
import type { Reporter } from '../reporter.ts';

export interface Entrant extends StoredBot {
  readonly failure?: Failure;
  /** There once it is built. */
  readonly bot?: PreparedBot;
  /** Those of its build. */
  readonly warnings?: readonly string[];
}

export const builtInEntrant = (name: string): Entrant => ({ name, hash: BUILT_IN_HASH, entry: '' });

/** Gives each entrant its bot or its failure. */
export function buildEntrants(
  game: Game,
  entrants: readonly Entrant[],
  settings: RunSettings,
  reporter: Reporter,
): Promise<Entrant[]> {
  return reporter.during('builds', entrants.length, (advance) => {
    const buildOne = async (entrant: Entrant): Promise<Entrant> => {
      const built = entrant.failure ? {} : await buildStored(game, entrant, settings, reporter.say);
      advance();
      return { ...entrant, ...built };
    };
    return pMap(entrants, buildOne, { concurrency: settings.jobs ?? availableParallelism() });
  });
}
