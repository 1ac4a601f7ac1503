// Chance or memory in a game of one's own would give marks that nobody could get again.

import { Catalog } from '../core/catalog.ts';
import { GameError, InputError } from '../core/errors.ts';
import { CHANCE_ADVICE } from '../core/own-game/guard.ts';
import { difference, isSame } from '../referee/check/json-parts.ts';
import type { Match } from '../referee/match.ts';
import { packSetup, type Setup, unpackSetup } from '../referee/setup.ts';
import { restore } from '../referee/timeline.ts';
import { runGameSource, WITHOUT_CHANCE } from '../system/game-source.ts';

/** The same setup on a module that has played no game, and that has no `Math.random` and no clock. */
export function untouched(setup: Setup): Setup {
  return unpackSetup(packSetup(setup), new Catalog([runGameSource(setup.game.source!, WITHOUT_CHANCE)]));
}

/** Throws a GameError unless the match's actions give the same game again with `setup`. */
export function checkRepeatable(match: Match, setup: Setup): void {
  const { seed, actions, outcome } = match;
  const endOf = (ended: Match): object => ({ outcome: ended.outcome, 'reveal()': ended.state.reveal() });
  const first = endOf(match);
  let cause: string;
  try {
    const second = endOf(restore({ setup, seed, actions }).restoreForfeit(outcome?.forfeit));
    if (isSame(first, second)) return;
    cause = difference(first, second, []);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    cause = `the second time, ${error.message}`;
  }
  throw new GameError(
    `${setup.game.source!.file}: start is wrong: seed ${seed} and the same actions give two games (${cause}); ${CHANCE_ADVICE}`,
  );
}
