import type { BuiltInBot, TurnMessage } from '../../../core/bot.ts';
import {
  DIRECTIONS,
  type Direction,
  gridDistances,
  type Point,
  samePoint,
  stepFrom,
} from '../../../core/grid.ts';
import type { Race } from '../schemas.ts';

/** The move of a player who takes the fog to be open ground and the rival to be a wall. */
export function hopefulMove(
  { board, you, rival, treasure }: Race['view'],
  rushStops: boolean,
): Race['action'] {
  const [height, width] = [board.length, board[0]!.length];
  const cells = board.join('');
  const cellOf = ({ row, col }: Point): number => row * width + col;
  const isOnBoard = ({ row, col }: Point): boolean => row >= 0 && row < height && col >= 0 && col < width;
  const isOpen = (point: Point): boolean =>
    isOnBoard(point) && cells[cellOf(point)] !== '#' && !samePoint(point, rival);
  const distancesWith = (walls: number): Int32Array =>
    gridDistances(height, width, [cellOf(treasure)], (cell) => cells[cell] !== '#' && cell !== walls);

  const rushFrom = (point: Point, dir: Direction): Point => {
    const next = stepFrom(point, dir);
    return isOpen(next) && !(rushStops && samePoint(point, treasure)) ? rushFrom(next, dir) : point;
  };
  const landings = {
    move: (dir: Direction): Point => stepFrom(you, dir),
    rush: (dir: Direction): Point => rushFrom(you, dir),
    through(dir: Direction): Point {
      const next = stepFrom(you, dir);
      return isOpen(next) ? next : stepFrom(next, dir);
    },
  };
  const choose = (distances: Int32Array): Race['action'] | undefined => {
    const stepsFrom = (point: Point): number =>
      isOnBoard(point) && distances[cellOf(point)]! >= 0 ? distances[cellOf(point)]! : Infinity;
    // A normal move comes first, so a special one is taken only if it gains more than its one step.
    const types = you.specials > 0 ? (['move', 'rush', 'through'] as const) : (['move'] as const);
    let best: Race['action'] | undefined;
    let fewest = stepsFrom(you);
    for (const type of types) {
      for (const dir of DIRECTIONS) {
        const steps = stepsFrom(landings[type](dir));
        if (steps < fewest) [best, fewest] = [{ type, dir }, steps];
      }
    }
    return best;
  };
  // Where the rival bars the only way, it follows them; where walls do, it can only teleport.
  return (
    choose(distancesWith(cellOf(rival))) ??
    choose(distancesWith(-1)) ??
    (you.specials > 0 ? { type: 'teleport' } : { type: 'move', dir: 'S' })
  );
}

export const pathfinder: BuiltInBot<Race> = {
  name: 'pathfinder',
  summary: 'takes the fog to be open, walks a shortest path, and rushes or jumps whenever that looks shorter',
  start: ({ options }) =>
    Object.assign(({ view }: TurnMessage<Race>) => hopefulMove(view, options.rushStopsAtTreasure), {
      explain: () => 'Take the shortest way.',
    }),
};
