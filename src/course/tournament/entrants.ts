import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import { type Failure, failureOf } from '../../programs/blame.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { BUILT_IN_HASH, buildStored, type StoredBot } from '../../programs/stored-bot.ts';
import type { Reporter } from '../reporter.ts';
import type { Submission } from '../submissions/find.ts';
import { takeSnapshot } from '../submissions/read.ts';

export interface Entrant extends StoredBot {
  readonly failure?: Failure;
  /** There once it is built. */
  readonly bot?: PreparedBot;
}

export async function readEntrants(
  submissions: readonly Submission[],
  builtIns: readonly string[],
  withheld?: readonly string[],
): Promise<Entrant[]> {
  const entrants: Entrant[] = builtIns.map((name) => ({ name, hash: BUILT_IN_HASH, entry: '' }));
  for (const { name, path } of submissions) {
    const unread = (error: unknown): Entrant => ({
      name,
      hash: '',
      entry: '',
      failure: failureOf(quote(name), error),
    });
    entrants.push(await takeSnapshot({ name, path }, withheld).catch(unread));
  }
  return entrants;
}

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
