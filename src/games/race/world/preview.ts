import { type Direction, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import type { Race } from '../schemas.ts';

/** Where a move leads if all the fog on its way is open ground. */
export interface Preview {
  /** The cells crossed or jumped, ending with the landing. Empty if the player stays. */
  readonly path: readonly Point[];
  readonly landing: Point;
  /** Whether no fog could change it. */
  readonly isSure: boolean;
}

export function previewOf(
  { board, you, treasure }: Race['view'],
  { type, dir }: { readonly type: 'move' | 'rush' | 'through'; readonly dir: Direction },
  rushStopsAtTreasure: boolean,
): Preview {
  const symbolAt = ({ row, col }: Point): string => board[row]?.[col] ?? '#';
  const mayBeOpen = (point: Point): boolean => '?*O'.includes(symbolAt(point));
  const path: Point[] = [];
  let next = stepFrom(you, dir);
  if (type === 'through' && !mayBeOpen(next) && mayBeOpen(stepFrom(next, dir))) {
    path.push(next, stepFrom(next, dir));
  }
  for (; mayBeOpen(next); next = stepFrom(next, dir)) {
    path.push(next);
    if (type !== 'rush' || (rushStopsAtTreasure && samePoint(next, treasure))) break;
  }
  return { path, landing: path.at(-1) ?? you, isSure: path.every((point) => symbolAt(point) !== '?') };
}

/** Whether the player can see that a move would go nowhere. */
export function isBlocked(view: Race['view'], action: Race['action']): boolean {
  return action.type !== 'teleport' && previewOf(view, action, false).path.length === 0;
}
