import type { BuiltInBot } from '../../../core/bot.ts';
import { DIRECTIONS, gridDistances, type Point, UNREACHED } from '../../../core/grid.ts';
import type { Race } from '../schemas.ts';
import { previewOf } from '../world/preview.ts';

/** The steps from a point to the treasure, with fog taken as open and `walls` as not. */
function stepsToTreasure({ board, treasure }: Race['view'], walls: string): (point: Point) => number {
  const width = board[0]!.length;
  const cells = board.join('');
  const cellOf = ({ row, col }: Point): number => row * width + col;
  const distances = gridDistances(
    board.length,
    width,
    [cellOf(treasure)],
    (cell) => !walls.includes(cells[cell]!),
  );
  return (point) => (distances[cellOf(point)] === UNREACHED ? Infinity : distances[cellOf(point)]!);
}

/** Whether known walls bar every way, with no special move left to pass them. */
export function isShutOut(view: Race['view']): boolean {
  return view.you.specials === 0 && stepsToTreasure(view, '#')(view.you) === Infinity;
}

/** The move that lands nearest the treasure. */
function nearestLanding(view: Race['view'], rushStops: boolean, walls: string): Race['action'] | undefined {
  const { you } = view;
  const stepsFrom = stepsToTreasure(view, walls);
  let best: Race['action'] | undefined;
  let fewest = stepsFrom(you);
  // Normal moves come first, so a special one is taken only if it gains more than their one step.
  for (const type of you.specials > 0 ? (['move', 'rush', 'through'] as const) : (['move'] as const)) {
    for (const dir of DIRECTIONS) {
      const steps = stepsFrom(previewOf(view, { type, dir }, rushStops).landing);
      if (steps < fewest) [best, fewest] = [{ type, dir }, steps];
    }
  }
  return best;
}

/** Where the rival bars the only way it follows them, and where walls do it can only teleport. */
export function hopefulMove(view: Race['view'], rushStops: boolean): Race['action'] {
  const rival = view.board[view.rival.row]![view.rival.col]!;
  return (
    nearestLanding(view, rushStops, `#${rival}`) ??
    nearestLanding(view, rushStops, '#') ??
    (view.you.specials > 0 ? { type: 'teleport' } : { type: 'move', dir: 'S' })
  );
}

export const pathfinder: BuiltInBot<Race> = {
  name: 'pathfinder',
  summary: 'takes the fog to be open, walks a shortest path, and rushes or jumps whenever that looks shorter',
  start({ options }) {
    return ({ view }) => hopefulMove(view, options.rushStopsAtTreasure);
  },
};
