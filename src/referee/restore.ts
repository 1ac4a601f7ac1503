import { InputError } from '../core/errors.ts';
import { type Game, isRefusal } from '../core/game.ts';
import { parseSeed } from '../core/seeds.ts';
import { Match, type Verdict } from './match.ts';
import { canonicalJson, checksumOf, type Replay } from './replay.ts';
import { unpackSetup } from './setup.ts';

export interface RestoreOptions {
  /** Called at the start and after every action. */
  visit?(match: Match): void;
  /** For a game that is not in the index. */
  readonly game?: Game;
}

/** Plays a replay's actions again. Throws an InputError if the rules refuse one. */
export function restoreMatch(replay: Replay, { visit, game }: RestoreOptions = {}): Match {
  const match = new Match(unpackSetup(replay, game), parseSeed(replay.seed));
  visit?.(match);
  for (const action of replay.actions) {
    const step = match.submit(action);
    if (isRefusal(step))
      throw new InputError(`action ${match.actions.length + 1} is refused: ${step.refused}`);
    visit?.(match);
  }
  const forfeit = replay.outcome?.forfeit;
  if (forfeit) match.forfeit(forfeit.seat, { ...forfeit, message: forfeit.error });
  return match;
}

/** Null if playing the replay again gives what it records, or else how the two differ. */
export function verifyReplay(replay: Replay, game?: Game): string | null {
  let outcome: Verdict | null;
  try {
    ({ outcome } = restoreMatch(replay, { game }));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  if (canonicalJson(outcome) !== canonicalJson(replay.outcome)) {
    const [recorded, played] = [describe(replay.outcome), describe(outcome)];
    return recorded === played
      ? 'the figures in its outcome are not those that the actions give'
      : `it records ${recorded}, but the actions give ${played}`;
  }
  if (replay.checksum !== undefined && replay.checksum !== checksumOf(replay)) {
    return 'it was changed after it was written (the checksum differs)';
  }
  return null;
}

function describe(outcome: Verdict | null): string {
  return outcome ? `${outcome.ending} with score ${outcome.scores.join(' to ')}` : 'an unfinished game';
}
