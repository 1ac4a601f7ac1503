import type { TurnMessage } from '../../core/bot.ts';
import { DIRECTIONS, type Point, samePoint, stepFrom } from '../../core/grid.ts';
import {
  blankObservation,
  type Encoder,
  type Encoding,
  FULL,
  type Shapes,
  shareOf,
} from '../../core/simulation.ts';
import { MOVES, type Race, SPECIAL_MOVES } from './schemas.ts';

const PLANE = { fog: 0, wall: 1, open: 2, you: 3, rival: 4, treasure: 5, count: 6 };
const planeOf = (symbol: string): number =>
  symbol === '?' ? PLANE.fog : symbol === '#' ? PLANE.wall : PLANE.open;
/** Fog, wall and open. */
const GROUNDS = 3;
/** How far a jump goes. */
const REACH = 2;

const partsOf = ({ height, width }: Race['options']): Shapes<'status' | 'ahead' | 'board'> => ({
  status: [3 + 2 * DIRECTIONS.length],
  ahead: [DIRECTIONS.length, REACH, GROUNDS],
  board: [PLANE.count, height, width],
});

class RaceEncoder implements Encoder<Race> {
  readonly observation: Uint8Array;
  readonly mask = new Uint8Array(MOVES.length);
  private readonly parts: Record<'status' | 'ahead' | 'board', Uint8Array>;
  /** Of both players. */
  private turns: number;

  constructor(
    private readonly options: Race['options'],
    seat: number,
  ) {
    [this.observation, this.parts] = blankObservation(partsOf(options));
    this.turns = seat - 2;
  }

  observe({ view }: TurnMessage<Race>): void {
    const { board, you, rival, treasure } = view;
    const { width, maxTurns } = this.options;
    this.turns += 2;
    this.observation.fill(0);
    this.parts.status.set([
      shareOf(you.specials, SPECIAL_MOVES),
      shareOf(rival.specials, SPECIAL_MOVES),
      maxTurns ? shareOf(maxTurns - this.turns, maxTurns) : FULL,
      ...this.bearing(you, treasure),
      ...this.bearing(rival, treasure),
    ]);
    this.lookAhead(view);
    board.forEach((text, row) => {
      for (let col = 0; col < width; col++) this.mark(planeOf(text[col]!), row, col);
    });
    this.mark(PLANE.you, you.row, you.col);
    this.mark(PLANE.rival, rival.row, rival.col);
    this.mark(PLANE.treasure, treasure.row, treasure.col);
    this.mask.fill(1).fill(Number(you.specials > 0), DIRECTIONS.length);
  }

  choose(choice: number): Race['action'] | undefined {
    return MOVES[choice];
  }

  /** The rival and the edge count as walls here. */
  private lookAhead({ board, you, rival }: Race['view']): void {
    DIRECTIONS.forEach((direction, index) => {
      let at: Point = you;
      for (let step = 0; step < REACH; step++) {
        at = stepFrom(at, direction);
        const symbol = samePoint(at, rival) ? '#' : (board[at.row]?.[at.col] ?? '#');
        this.parts.ahead[(index * REACH + step) * GROUNDS + planeOf(symbol)] = FULL;
      }
    });
  }

  /** How far it is to the north, east, south and west. */
  private bearing(from: Point, to: Point): number[] {
    const { height, width } = this.options;
    return [
      shareOf(from.row - to.row, height),
      shareOf(to.col - from.col, width),
      shareOf(to.row - from.row, height),
      shareOf(from.col - to.col, width),
    ];
  }

  private mark(plane: number, row: number, col: number): void {
    const { height, width } = this.options;
    this.parts.board[(plane * height + row) * width + col] = FULL;
  }
}

export const encoding: Encoding<Race> = {
  cutOffs: ['draw'],
  parts: partsOf,
  choices: () => MOVES.map((action) => ('dir' in action ? `${action.type} ${action.dir}` : action.type)),
  start: ({ seat, options }) => new RaceEncoder(options, seat),
};
