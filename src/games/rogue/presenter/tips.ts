import type { Tip } from '../../../core/presenter.ts';
import type { Options, Rogue } from '../schemas.ts';
import { STAIRS } from '../world/glyphs.ts';

/** About as far as one press of the key walks. */
const TURNS_TO_EXPLORE = 6;

const STEP: Tip<Rogue> = {
  name: 'step',
  says: 'Nothing moves until you do. Take a step.',
  byKeys: 'Press an arrow key.',
  byPointer: 'Use the arrows, or pick a place.',
};

const KATA_TIPS: readonly Tip<Rogue>[] = [
  STEP,
  {
    name: 'arm',
    says: 'A monster hurts you by as much as it has HP. Walk onto a weapon before you meet a dragon.',
  },
];

const ADVENTURE_TIPS: readonly Tip<Rogue>[] = [
  {
    name: 'dodge',
    says: 'The cells marked with ! will be hit next turn. Stay off them.',
    when: ({ view }) => view.monsters.some(({ aim }) => aim.length > 0),
  },
  STEP,
  {
    name: 'fight',
    says: 'A monster is after you. Let it come, then walk into it to strike.',
    byKeys: 'A full stop waits a turn.',
    when: ({ view }) => view.monsters.some(({ state }) => state === 'hunting'),
    until: ({ events }) => events.some((event) => event.type === 'hit' && event.by?.id === 0),
  },
  {
    name: 'explore',
    says: 'Seeing new ground heals you. Explore walks on until something turns up.',
    byKeys: 'Press e.',
    byPointer: 'Choose Explore.',
    until: ({ view }) => view.turn >= TURNS_TO_EXPLORE,
  },
  {
    name: 'stairs',
    says: 'You have found the stairs. Take them when you have seen enough.',
    byKeys: 'Press > to walk there, and again to go down.',
    byPointer: 'Choose Stairs, then Descend.',
    when: ({ view }) => view.terrain.some((row) => row.includes(STAIRS)),
  },
];

export function tipsFor({ rules }: Options): readonly Tip<Rogue>[] {
  return rules === 'kata' ? KATA_TIPS : ADVENTURE_TIPS;
}
