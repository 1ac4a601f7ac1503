import { InputError } from '../core/errors.ts';
import { isRefusal } from '../core/game.ts';
import { Match } from './match.ts';
import type { Setup } from './setup.ts';

/** What settles a game. A Match is one. */
interface Recording {
  readonly setup: Setup;
  readonly seed: bigint;
  readonly actions: readonly unknown[];
}

/**
 * Plays a game's actions again, and gives its one Match at the start and after each. Throws an InputError at
 * one that the rules refuse.
 */
export function* walk({ setup, seed, actions }: Recording): Generator<Match, void> {
  const match = new Match(setup, seed);
  yield match;
  for (const action of actions) {
    const step = match.submit(action);
    if (isRefusal(step))
      throw new InputError(`action ${match.actions.length + 1} is refused: ${step.refused}`);
    yield match;
  }
}

/** The game after all its actions. */
export function restore(recording: Recording): Match {
  return [...walk(recording)][0]!;
}
