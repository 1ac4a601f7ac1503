import { manhattan, type Point, stepFrom } from '../../../../core/grid.ts';
import type { Race } from '../../schemas.ts';

/** The cells that a move looked at, if it went from one point to the other. Some may be off the board. */
export function cellsSeen(from: Point, action: Race['action'], to: Point): Point[] {
  if (action.type === 'teleport') return [];
  const steps = manhattan(from, to);
  const count = { move: 1, rush: steps + 1, through: steps === 1 ? 1 : 2 }[action.type];
  const cells = [stepFrom(from, action.dir)];
  while (cells.length < count) cells.push(stepFrom(cells.at(-1)!, action.dir));
  return cells;
}

/** The board after the viewer's move to `to`. */
export function boardAfter(
  { board, you }: Race['view'],
  action: Race['action'],
  to: Point,
  isWall: (seen: Point) => boolean,
): string[] {
  const rows = board.map((row) => [...row]);
  for (const seen of cellsSeen(you, action, to)) {
    if (rows[seen.row]?.[seen.col] === '?') rows[seen.row]![seen.col] = isWall(seen) ? '#' : '*';
  }
  rows[you.row]![you.col] = '*';
  rows[to.row]![to.col] = board[you.row]![you.col]!;
  return rows.map((row) => row.join(''));
}

/** What has been revealed, wherever the players stand. */
export function groundOf(board: readonly string[]): string {
  return board.join('').replace(/[EH]/g, '*');
}
