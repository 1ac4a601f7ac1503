import type { Point } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import type { SeatStart } from '../../core/review.ts';
import type { Imagination } from '../../core/simulation.ts';
import { cellsOf, MazeOdds } from './bots/champion/maze-odds.ts';
import { PLAYER_NAMES } from './classes/maze.ts';
import { RaceState } from './rules.ts';
import { type Race, type Racer, SPECIAL_MOVES } from './schemas.ts';

export function imagine({ seat, options }: SeatStart<Race>): Imagination<Race> {
  const odds = new MazeOdds(options);
  let deal: ReturnType<MazeOdds['dealer']> | undefined;
  let latest: Race['view'];
  let turns = seat - 2;
  return {
    observe({ view }) {
      latest = view;
      deal = undefined;
      turns += 2;
    },
    draw(seed) {
      const { board, you, rival, treasure } = latest;
      const random = new Random(seed);
      const players = seat === 0 ? [you, rival] : [rival, you];
      if (!deal) checkPosition(board, players, treasure, options);
      deal ??= odds.dealer(cellsOf(board));
      const symbols: string[] = deal(random).map((isOpen) => (isOpen ? '*' : '#'));
      const { width } = options;
      symbols[treasure.row * width + treasure.col] = 'O';
      const maze = board.map((_, row) => symbols.slice(row * width, (row + 1) * width).join(''));
      return new RaceState(options, { maze, board, players, turns }, random);
    },
  };
}

/** A game takes its position on trust, and would show a made-up one back as it was given. */
function checkPosition(
  board: readonly string[],
  players: readonly Racer[],
  treasure: Point,
  { height, width }: Race['options'],
): void {
  if (board.length !== height || board.some(({ length }) => length !== width))
    throw new Error(`the board is not ${height} by ${width}`);
  const marks = [...players, treasure].map(({ row, col }) => board[row]?.[col]).join('');
  if (marks !== `${PLAYER_NAMES.join('')}O`)
    throw new Error('the board does not have the players and the treasure where the view has them');
  if (board.join('').replace(/[?#*]/g, '').length > marks.length)
    throw new Error('the board has a cell that is not ?, # or *, besides the players and the treasure');
  if (players.some(({ specials }) => specials < 0 || specials > SPECIAL_MOVES))
    throw new Error(`a player has from 0 to ${SPECIAL_MOVES} special moves`);
}
