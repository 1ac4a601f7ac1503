import { DIRECTIONS, type Point, stepFrom } from '../../core/grid.ts';
import { blankObservation, type Encoding, FULL, type Shapes, shareOf } from '../../core/simulation.ts';
import { MOVES, type Race, SPECIAL_MOVES } from './schemas.ts';

const PLANE = { fog: 0, wall: 1, open: 2, you: 3, rival: 4, treasure: 5, count: 6 };
const planeOf = (symbol: string): number =>
  symbol === '?' ? PLANE.fog : symbol === '#' ? PLANE.wall : PLANE.open;
/** How far a jump goes. */
const REACH = 2;

const partsOf = ({ height, width }: Race['options']): Shapes<'status' | 'ahead' | 'board'> => ({
  status: [3 + 2 * DIRECTIONS.length],
  ahead: [DIRECTIONS.length, REACH, 3],
  board: [PLANE.count, height, width],
});

export const encoding: Encoding<Race> = {
  cutOffs: ['draw'],
  parts: partsOf,
  choices: () => MOVES.map((action) => ('dir' in action ? `${action.type} ${action.dir}` : action.type)),
  start({ seat, options }) {
    const { height, width, maxTurns } = options;
    const [observation, { status, ahead, board }] = blankObservation(partsOf(options));
    const mask = new Uint8Array(MOVES.length);
    let turns = seat - 2;
    const mark = (plane: number, row: number, col: number): void => {
      board[(plane * height + row) * width + col] = FULL;
    };
    const bearing = (from: Point, to: Point): number[] => [
      shareOf(from.row - to.row, height),
      shareOf(to.col - from.col, width),
      shareOf(to.row - from.row, height),
      shareOf(from.col - to.col, width),
    ];
    return {
      observation,
      mask,
      observe({ view }) {
        const { you, rival, treasure } = view;
        turns += 2;
        observation.fill(0);
        status.set([
          shareOf(you.specials, SPECIAL_MOVES),
          shareOf(rival.specials, SPECIAL_MOVES),
          maxTurns ? shareOf(maxTurns - turns, maxTurns) : FULL,
          ...bearing(you, treasure),
          ...bearing(rival, treasure),
        ]);
        DIRECTIONS.forEach((direction, index) => {
          for (
            let step = 0, at = stepFrom(you, direction);
            step < REACH;
            step++, at = stepFrom(at, direction)
          ) {
            const isTaken = at.row === rival.row && at.col === rival.col;
            ahead[(index * REACH + step) * 3 + planeOf((!isTaken && view.board[at.row]?.[at.col]) || '#')] =
              FULL;
          }
        });
        view.board.forEach((text, row) => {
          for (let col = 0; col < width; col++) mark(planeOf(text[col]!), row, col);
        });
        mark(PLANE.you, you.row, you.col);
        mark(PLANE.rival, rival.row, rival.col);
        mark(PLANE.treasure, treasure.row, treasure.col);
        mask.fill(1).fill(Number(you.specials > 0), DIRECTIONS.length);
      },
      choose: (choice) => MOVES[choice],
    };
  },
};
