import type { Sight, Tip } from '../../../core/presenter.ts';
import type { Race } from '../schemas.ts';

const hasSpecials = ({ view }: Sight<Race>): boolean => view.you.specials > 0;

export const TIPS: readonly Tip<Race>[] = [
  {
    name: 'step',
    says: 'Be the first on the treasure. Take a step towards it.',
    byKeys: 'Press an arrow key.',
    byPointer: 'Use the arrows, or point the way.',
  },
  {
    name: 'fog',
    says: 'Fog may hide a wall, which costs you the turn. Your rival sees what you uncover. Step again.',
  },
  {
    name: 'rush',
    says: 'You have four special moves. Try a rush: it runs straight on until it is stopped.',
    byKeys: 'Press r, then an arrow.',
    byPointer: 'Choose Rush, then a way.',
    when: hasSpecials,
    until: ({ action }) => action !== null && action.type !== 'move',
  },
  {
    name: 'through',
    says: 'Through jumps one wall. Keep a special move for a wall that blocks the last stretch.',
    when: hasSpecials,
  },
];
