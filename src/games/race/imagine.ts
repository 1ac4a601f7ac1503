import { Random } from '../../core/random.ts';
import type { SeatStart } from '../../core/review.ts';
import type { Imagination } from '../../core/simulation.ts';
import { cellsOf, MazeOdds } from './bots/champion/maze-odds.ts';
import { RaceState } from './rules.ts';
import type { Race } from './schemas.ts';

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
      deal ??= odds.dealer(cellsOf(board));
      const symbols: string[] = deal(random).map((isOpen) => (isOpen ? '*' : '#'));
      const { width } = options;
      symbols[treasure.row * width + treasure.col] = 'O';
      const maze = board.map((_, row) => symbols.slice(row * width, (row + 1) * width).join(''));
      return new RaceState(
        options,
        { maze, board, players: seat === 0 ? [you, rival] : [rival, you], turns },
        random,
      );
    },
  };
}
