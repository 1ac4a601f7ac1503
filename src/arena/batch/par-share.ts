import type { Game } from '../../core/game.ts';
import { Match } from '../../referee/match.ts';
import { recordReplay } from '../../referee/replay.ts';
import type { ParFigures, SeatResult } from '../../referee/results.ts';
import { findPar } from '../par.ts';
import type { PlayedGame } from './plan.ts';

export interface ParShare extends ParFigures {
  /** The bot's own figure. */
  readonly reached: number;
}

/** What par measures counts only in a game that scored. */
function reachedBy(game: Game, { score, stats }: SeatResult): number {
  const figure = stats[game.par?.stat ?? ''];
  return score > 0 && typeof figure === 'number' ? figure : 0;
}

export async function addPar(played: PlayedGame, match: Match, timeMs: number): Promise<PlayedGame> {
  const { setup, seed } = match;
  const found = await findPar(setup, seed, timeMs);
  const seat = played.result.seats[0]!;
  const reached = reachedBy(setup.game, seat);
  // A search that ran out of time can be beaten by the bot itself.
  const { best, actions } = reached > found.best ? { best: reached, actions: match.actions } : found;
  const stats = { ...seat.stats, par: { best, bound: found.bound } };
  const result = { ...played.result, seats: played.result.seats.with(0, { ...seat, stats }) };
  if (!played.replay) return { ...played, result };

  const bestMatch = new Match(setup, seed);
  for (const action of actions) bestMatch.submit(action);
  return { ...played, result, parReplay: recordReplay(bestMatch, ['par']) };
}

export function parShareOf(game: Game, seat: SeatResult): ParShare | undefined {
  const { par } = seat.stats;
  return par && typeof par === 'object' ? { ...par, reached: reachedBy(game, seat) } : undefined;
}

/** From 0 to 1. Where there was nothing to get, all of it was got. */
export function shareOf({ reached, best }: ParShare): number {
  return best === 0 ? 1 : reached / best;
}
