// --from and --turn, which `play` and `run` share.

import { fileError, InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { printParams } from '../core/params.ts';
import { formatNumber, printable } from '../core/text.ts';
import type { Match } from '../referee/match.ts';
import { heirOf } from '../referee/play-on.ts';
import type { Replay } from '../referee/replay.ts';
import { isBuiltIn, strongestBot } from '../referee/seat.ts';
import { restore } from '../referee/timeline.ts';
import { notify } from '../system/notify.ts';
import { readGameOf } from '../terminal/saves.ts';
import type { SharedFlags } from './flags.ts';
import { seatFromFlags } from './from-flags.ts';

interface Position {
  readonly match: Match;
  readonly replay: Replay;
}

/** Without `--turn`, a game goes on from where it was saved or forfeited. */
export function positionFromFlags(game: Game, { from, turn }: SharedFlags): Position | undefined {
  if (from === undefined) {
    if (turn !== undefined) throw new InputError('--turn needs --from, which names the replay');
    return undefined;
  }
  const { recording, replay } = readGameOf(from, game, 'replay');
  const canGoOn = !replay.outcome || replay.outcome.forfeit !== undefined;
  const last = replay.actions.length + Number(canGoOn);
  const first = turn ?? (canGoOn ? last : undefined);
  if (last === 0) throw fileError(from, 'this game was over before its first turn');
  if (first === undefined || first > last) {
    const cause = first === undefined ? 'this game is over' : `this game has no turn ${formatNumber(first)}`;
    throw fileError(from, `${cause}; choose a --turn from 1 to ${formatNumber(last)}`);
  }
  return { match: restore({ ...recording, actions: recording.actions.slice(0, first - 1) }), replay };
}

/** The person takes the seat that is to act. */
export function flagsForPlay(position: Position, flags: SharedFlags): SharedFlags {
  return position.replay.seats.length === 1 ? {} : sides(position, flags, true);
}

/** One bot takes the seat that is to act, with the params that were played there. Two sit as they are named. */
export function flagsForRun(
  position: Position,
  flags: SharedFlags & { readonly bot?: string[] },
): SharedFlags {
  const { match, replay } = position;
  const { game } = match.setup;
  const { bot = [] } = flags;
  const seated = { ...flags, ...(game.seats.length > 1 && bot.length < 2 && sides(position, flags, false)) };
  const recorded = printParams(replay.params?.[seatFromFlags(game, seated)]);
  const inherits = !flags.param && recorded.length > 0 && bot.length === 1 && !isBuiltIn(game, bot[0]!);
  if (inherits) notify(`The bot gets the params of the replay: ${printable(recorded.join(' '))}`);
  return { ...seated, seed: match.seed, ...(inherits && { param: recorded }) };
}

function sides({ match, replay }: Position, flags: SharedFlags, mayBePerson: boolean): SharedFlags {
  const { game } = match.setup;
  const seat = flags.seat ?? String(match.seat);
  if (flags.vs !== undefined) return { seat };
  const other = 1 - seatFromFlags(game, { seat });
  const vs = heirOf(game, replay, other).bot ?? (mayBePerson ? undefined : strongestBot(game).name);
  if (vs !== undefined && vs !== replay.seats[other]!.toLowerCase())
    notify(`${vs} takes the place of ${printable(replay.seats[other]!)}; --vs names another`);
  return { seat, vs };
}
