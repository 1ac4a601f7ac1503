import type { Replay } from '../../referee/replay.ts';
import { Session } from '../../referee/session.ts';
import { type Recording, restore } from '../../referee/timeline.ts';
import { navigate } from '../shell/router.ts';
import { type GameChoice, namesOf, printLink } from './game-choice.ts';
import { freeChoice, SaveSlot } from './save-slot.ts';

/** Goes to a game of its own, whatever else has been played on that seed. `begun` is its start, if not the usual one. */
export function startGame(choice: GameChoice, begun?: Session): string {
  const free = freeChoice(choice);
  if (begun) new SaveSlot(free).write(begun.record(undefined, true));
  const link = printLink(free);
  navigate(link);
  return link;
}

/** Goes to a game that starts after these actions. */
export function takeOver(start: Recording, bots: GameChoice['bots'], saved?: Replay): void {
  const { setup, seed, actions } = start;
  const choice = { game: setup.game, settings: {}, seed, bots, fromTurn: actions.length + 1 };
  const occupants = namesOf(choice).map((name, seat) => ({ name, bot: bots[seat]! }));
  startGame(choice, new Session(restore(start), occupants, saved));
}
