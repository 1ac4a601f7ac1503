import type { Match } from '../../referee/match.ts';
import type { TurnSeen } from '../messages.ts';

/** The latest action as a seat saw it. A seat of null is a spectator's. */
export function sightFrame(match: Match, seat: number | null): string {
  const sight = seat === null ? spectatorsSight(match) : match.sight(seat);
  const seen: TurnSeen = { type: 'sight', turn: match.actions.length, toMove: match.seat, sight };
  return JSON.stringify(seen);
}

/** The same for each moment of a game's history from turn `first` on. */
export function* sightFrames(
  history: Iterable<Match>,
  seat: number | null,
  first: number,
): Generator<string> {
  for (const match of history) if (match.actions.length >= first) yield sightFrame(match, seat);
}

/** Less the open seat's own actions, which its rival is not told and could come to watch for. */
function spectatorsSight(match: Match): TurnSeen['sight'] {
  const { openSeat } = match.setup.game;
  return openSeat === undefined ? null : { ...match.sight(openSeat), action: null };
}
