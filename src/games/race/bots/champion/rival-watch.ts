import { type Point, samePoint } from '../../../../core/grid.ts';
import type { Race } from '../../schemas.ts';
import { previewOf } from '../../world/preview.ts';
import { hopefulMove } from '../pathfinder.ts';
import { boardAfter } from './reveals.ts';

/** The odds that a rival plays as `pathfinder` does: at first, and how they grow with each move that fits. */
const ODDS = { atFirst: 1, aMove: 2.5 };

/** Watches the rival's moves, to tell `pathfinder` from a skilled player. */
export class RivalWatch {
  private odds = ODDS.atFirst;
  private before: Race['view'] | undefined;

  constructor(private readonly rushStops: boolean) {}

  get pathfinderChance(): number {
    return 1 - 1 / (1 + this.odds);
  }

  see(view: Race['view'], lastAction: Race['action'] | null): void {
    const { before } = this;
    this.before = view;
    if (!before || !lastAction || this.odds === 0) return;
    // A failed teleport showed the rival a wall, which cannot be told from those that it found itself.
    if (lastAction.type === 'teleport' && samePoint(before.you, view.you)) return;
    const between = rivalsView(before, lastAction, view);
    const expected = hopefulMove(between, this.rushStops);
    const hasSpent = view.rival.specials < before.rival.specials;
    const isOnTheWay =
      expected.type === 'teleport' ||
      [before.rival, ...previewOf(between, expected, this.rushStops).path].some((at) =>
        samePoint(at, view.rival),
      );
    this.odds *= isOnTheWay && hasSpent === (expected.type !== 'move') ? ODDS.aMove : 0;
  }
}

/** What the rival saw after my move. */
function rivalsView(before: Race['view'], action: Race['action'], after: Race['view']): Race['view'] {
  const isWall = ({ row, col }: Point): boolean => after.board[row]![col] === '#';
  const board = boardAfter(before, action, after.you, isWall);
  return { ...before, board, you: before.rival, rival: after.you };
}
