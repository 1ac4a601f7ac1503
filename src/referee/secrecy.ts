import type { Game } from '../core/game.ts';
import type { Replay } from './replay.ts';
import { PERSON } from './session.ts';

/** The seats of the people who can still go on with this game. A finished game, or one between bots, has none. */
function pausedSeats({ outcome, bots, seats }: Replay): number[] {
  const isPerson = (seat: number): boolean => (bots ? bots[seat] === null : seats[seat] === PERSON.name);
  return outcome ? [] : [...seats.keys()].filter(isPerson);
}

/** Through whose eyes a paused game may be shown, which may be nobody's. Undefined where all of it may be. */
export function shownSeats(game: Game, replay: Replay): number[] | undefined {
  const people = pausedSeats(replay);
  if (people.length === 0) return undefined;
  // Either of two people may be the one who is looking.
  return people.length > 1 && game.presenter.secret
    ? people.filter((seat) => seat === game.openSeat)
    : people;
}

/** Whether this seat's own moves must not be shown yet. */
export function isStillSecret(game: Game, replay: Replay, seat: number): boolean {
  return game.presenter.secret === true && shownSeats(game, replay)?.includes(seat) === false;
}

/** Whether the file itself would tell a player what the other has done in secret. */
export function holdsSecrets(game: Game, replay: Replay): boolean {
  return game.seats.length > 1 && game.presenter.secret === true && pausedSeats(replay).length > 0;
}

export const PAUSED_NOTE = 'This game is not over, so it shows only what its player has seen.';
export const ALL_SECRET =
  'This game is not over, and each side has secrets. It can be shown once it has ended.';
