import type { Sight, Tip } from '../../../core/presenter.ts';
import { type Dig, TUNNELER } from '../schemas.ts';

const HOW_TO_DRAW = {
  byKeys: 'Hold Shift and press the arrows, then Enter.',
  byPointer: 'Drag along the streets.',
};

export function tipsFor({ p }: Dig['options'], seat: number): Tip<Dig>[] {
  if (seat === TUNNELER)
    return [
      {
        name: 'dig',
        says: 'Draw a path from the bottom row to the top. Bends make it hard to find.',
        ...HOW_TO_DRAW,
      },
    ];
  const isProbing = ({ view }: Sight<Dig>): boolean => view.role === 'detector' && view.round <= p;
  return [
    {
      name: 'probe',
      says: 'A hidden tunnel runs from bottom to top, so it crosses every row. Probe along one.',
      byKeys: 'Space marks, and Enter probes.',
      byPointer: 'Mark crossings, then choose Probe.',
      when: isProbing,
    },
    {
      name: 'follow',
      says: 'A hit shows which ways the tunnel runs from there. Probe on beyond its ends, with as few as you can.',
      when: isProbing,
    },
    {
      name: 'guess',
      says: 'Draw in what is missing. Only the exact tunnel counts.',
      ...HOW_TO_DRAW,
      when: (sight) => !isProbing(sight),
    },
  ];
}
