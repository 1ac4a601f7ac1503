import { type Game, isRefusal } from '../core/game.ts';
import type { Replay } from './replay.ts';
import { strongestBot } from './seat.ts';
import { type Occupant, PERSON, Session } from './session.ts';
import { restore, type Timeline } from './timeline.ts';

/** A game for people may have no limit on turns, and a bot might never lose it. */
const MOST_TURNS_PLAYED_ON = 20_000;

/** Parts the names of those who have had one seat in turn. */
export const THEN = ' then ';

export const lastHolderOf = (name: string): string => name.split(THEN).at(-1)!.toLowerCase();

/** Who keeps a seat when a recorded game goes on. A file may come from anyone, so it never chooses a program to run. */
export function heirOf(game: Game, { seats }: Replay, seat: number): Occupant {
  const recorded = lastHolderOf(seats[seat]!);
  if (recorded === PERSON.name) return PERSON;
  const { name } = game.bots.find((bot) => bot.name === recorded) ?? strongestBot(game);
  return { name, bot: name };
}

/** The game from a moment on, with `taker` in the seat that is to act. Opposite a bot there is always a bot. */
export function playOnFrom(timeline: Timeline, moment: number, taker: Occupant): Session {
  const { game, replay, recording } = timeline;
  const match = restore({ ...recording, actions: timeline.actionsBefore(moment) });
  const { name } = strongestBot(game);
  const occupants = game.seats.map((_, seat) => {
    const heir = seat === match.seat ? taker : heirOf(game, replay, seat);
    return heir.bot === null && taker.bot !== null ? { name, bot: name } : heir;
  });
  const isWhereSaved = !replay.outcome && moment === timeline.moves.length && taker.bot === null;
  return new Session(match, occupants, isWhereSaved ? replay : {});
}

/** Has a built-in bot take over the seat that is to act. It yields after each turn, so that the caller can stop. */
export function* botsPlayOn(timeline: Timeline, moment: number, name: string): Generator<undefined, Replay> {
  const session = playOnFrom(timeline, moment, { name, bot: name });
  for (let turns = 0; turns < MOST_TURNS_PLAYED_ON && !session.match.outcome; turns++) {
    const step = session.act(session.advise().action);
    if (isRefusal(step))
      throw new Error(`the action of ${session.names[session.match.seat]} was refused: ${step.refused}`);
    yield;
  }
  return session.record(session.names, false);
}
