import type { PreparedBot } from '../../programs/prepare.ts';
import type { Failure, StoredBot } from '../../programs/stored-bot.ts';
import { BUILT_IN_HASH, failureOf } from '../../programs/stored-bot.ts';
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
): Promise<Entrant[]> {
  const entrants: Entrant[] = builtIns.map((name) => ({ name, hash: BUILT_IN_HASH, entry: '' }));
  for (const submission of submissions) {
    const unread = (error: unknown): Entrant => ({
      name: submission.name,
      hash: '',
      entry: '',
      failure: failureOf(error),
    });
    entrants.push(await takeSnapshot(submission).catch(unread));
  }
  return entrants;
}
