import type { Outcome } from '../../../core/game.ts';
import { plural } from '../../../core/text.ts';
import type { Ending, Hazard, Hunt } from '../schemas.ts';

export const SENSE_LINES: Readonly<Record<Hazard, string>> = {
  bats: 'You hear a rustling sound nearby',
  guard: 'You smell something terrible nearby',
  pit: 'You feel a cold wind blowing from a nearby cavern.',
};

export const EVENT_LINES: Readonly<Record<Hunt['event']['type'], string>> = {
  bats: 'Giant bats whisk you away to a new cavern!',
  missed: 'Your arrow missed!',
  rumble: 'You heard a rumbling in a nearby cavern.',
};

export const ENDING_LINES: Readonly<Record<Ending, string>> = {
  won: 'YOU KILLED THE GUARD! GOOD JOB, BUDDY!!!',
  fell: 'You fell into a bottomless pit. Enjoy the ride!',
  killed: 'You woke up the guard and he killed you!',
  'out-of-arrows': 'You are out of arrows.',
  'out-of-turns': 'You are out of turns.',
  forfeit: 'The hunt was given up.',
};

export const GOAL = 'Track the guard by his stench, and shoot into his room.';

export function describeAction({ type, room }: Hunt['action']): string {
  return `${type === 'move' ? 'go to' : 'shoot into'} room ${room}`;
}

const FEATS: Readonly<Record<string, string>> = {
  won: 'shot the guard',
  fell: 'fell into a pit',
  killed: 'was caught by the guard',
};

export function featOf({ ending }: Outcome, _seat: number, turns: number): string {
  return `${FEATS[ending] ?? 'gave up the hunt'} after ${plural(turns, 'turn')}`;
}
