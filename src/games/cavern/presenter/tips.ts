import type { Sight, Tip } from '../../../core/presenter.ts';
import type { Cavern } from '../schemas.ts';

const isFinding = ({ view }: Sight<Cavern>): boolean => view.phase === 'find';
const isScramming = (sight: Sight<Cavern>): boolean => !isFinding(sight);

export const TIPS: readonly Tip<Cavern>[] = [
  {
    name: 'step',
    says: 'The numbers say how far the Orb is. Step towards a lower one.',
    byKeys: 'Press an arrow key.',
    byPointer: 'Pick a tile, or use the arrows.',
    when: isFinding,
  },
  {
    name: 'detour',
    says: 'They count straight through rock, so the way may lead uphill. Walk on.',
    byKeys: 'Shift and an arrow runs to the next fork.',
    byPointer: 'Pick any known tile to walk back to it.',
    when: isFinding,
  },
  {
    name: 'gold',
    says: 'Now gather gold. Each step takes the time that is written on it.',
    when: isScramming,
  },
  {
    name: 'out',
    says: 'Go on while you have time to spare, but gold counts only if you get out.',
    byKeys: 'To leave, press o and then Enter.',
    byPointer: 'To leave, choose Head out.',
    when: isScramming,
  },
];
