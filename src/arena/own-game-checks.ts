// The mistakes in a game of one's own that would give wrong marks without any error.

import { Catalog } from '../core/catalog.ts';
import { GameError, InputError } from '../core/errors.ts';
import { difference, isSame } from '../core/json-parts.ts';
import { CHANCE_ADVICE } from '../core/own-game/guard.ts';
import { checkForfeit, checkForfeits } from '../referee/check/endings.ts';
import { Fault, Lab } from '../referee/check/lab.ts';
import { Samples } from '../referee/check/samples.ts';
import type { Match } from '../referee/match.ts';
import { packSetup, type Setup, unpackSetup } from '../referee/setup.ts';
import { restore } from '../referee/timeline.ts';
import { runGameSource, WITHOUT_CHANCE } from '../system/game-source.ts';

const withFairForfeits = new WeakSet<Setup>();

/** The same setup on a module that has played no game, and that has no `Math.random` and no clock. */
export function untouched(setup: Setup): Setup {
  return unpackSetup(packSetup(setup), new Catalog([runGameSource(setup.game.source!, WITHOUT_CHANCE)]));
}

/** Throws a GameError unless the outcome of the match can be trusted. */
export function checkPlayed(match: Match, setup: Setup): void {
  checkRepeatable(match, setup);
  checkForfeitCosts(match, setup);
}

function checkRepeatable(match: Match, setup: Setup): void {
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

function checkForfeitCosts(match: Match, setup: Setup): void {
  const forfeit = match.outcome?.forfeit;
  if (!forfeit) return;
  try {
    checkForfeit(match, forfeit.seat);
    if (withFairForfeits.has(setup)) return;
    // A score is only seen to be too good beside that of a game that was played on.
    const lab = new Lab(setup, { now: Date.now });
    checkForfeits(lab, new Samples(lab).whole);
    withFairForfeits.add(setup);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new GameError(`${setup.game.source!.file}: ${error.message}; karst check shows the game`);
  }
}
