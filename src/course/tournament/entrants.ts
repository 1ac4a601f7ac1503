import { inLanes } from '../../arena/contest/lanes.ts';
import type { Game } from '../../core/game.ts';
import { type Confinement, type PreparedBot, prepareBot } from '../../programs/prepare.ts';
import { buildSnapshot, type Failure, failureOf } from '../../programs/stored-bot.ts';
import type { Submission } from '../submissions/find.ts';
import { type Snapshot, takeSnapshot } from '../submissions/read.ts';

/** Stands where a submission has the hash of its files. */
export const BUILT_IN_HASH = 'built-in';

export interface Entrant extends Snapshot {
  readonly name: string;
  readonly failure?: Failure;
  /** There once it is built. */
  readonly bot?: PreparedBot;
}

export async function readEntrants(
  submissions: readonly Submission[],
  builtIns: readonly string[],
): Promise<Entrant[]> {
  const entrants: Entrant[] = builtIns.map((name) => ({ name, hash: BUILT_IN_HASH, entry: '' }));
  for (const { name, path } of submissions) {
    try {
      entrants.push({ name, ...(await takeSnapshot(path)) });
    } catch (error) {
      entrants.push({ name, hash: '', entry: '', failure: failureOf(error) });
    }
  }
  return entrants;
}

/** Gives the entrant its bot or its failure. */
export async function buildEntrant(game: Game, entrant: Entrant, confinement: Confinement): Promise<Entrant> {
  if (entrant.failure) return entrant;
  if (entrant.hash === BUILT_IN_HASH) return { ...entrant, bot: await prepareBot(game, entrant.name) };
  return { ...entrant, ...(await buildSnapshot(game, entrant, confinement)) };
}

export async function buildEntrants(
  game: Game,
  entrants: readonly Entrant[],
  confinement: Confinement,
  jobs: number,
  onBuilt: () => void,
): Promise<Entrant[]> {
  const built: Entrant[] = [];
  await inLanes(entrants.entries(), jobs, async ([index, entrant]) => {
    built[index] = await buildEntrant(game, entrant, confinement);
    onBuilt();
  });
  return built;
}
