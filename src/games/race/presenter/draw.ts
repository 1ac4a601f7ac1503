import type { Point } from '../../../core/grid.ts';
import { bold, type Line, type Picture, type Size, type Span, span } from '../../../core/picture.ts';
import { plural } from '../../../core/text.ts';
import { PLAYER_NAMES } from '../classes/maze.ts';
import { type Race, type Racer, SPECIAL_MOVES } from '../schemas.ts';

export const SEAT_TONES = ['hero', 'rival'] as const;

const PANEL_WIDTH = 26;
const LINES_BESIDE_BOARD = 6;
/** What a review puts under the board: the verdict, the two moves and a reason of two lines. */
const LINES_OF_A_FINDING = 4;

/** Two characters to a cell, which makes it square. */
const CELLS: Readonly<Record<string, Span>> = {
  '?': span('░░', 'dim'),
  '#': span('██', 'wall'),
  '*': span('  '),
  O: bold('()', 'gold'),
  E: { ...bold('E ', 'hero'), inverse: true },
  H: { ...bold('H ', 'rival'), inverse: true },
};
const UNSEEN_WALL = span('▒▒', 'dim');
const UNSEEN_FLOOR = span('· ', 'dim');

export const cellOf = (symbol: string): Span => CELLS[symbol]!;

/** Frames the cells, and centres them in the room that the panel and the messages leave. */
export function framed(
  turns: number,
  cells: readonly Line[],
  focus: Point,
  panel: readonly Line[],
  size: Size,
): Omit<Picture, 'messages'> {
  const status = [bold('Race', 'lamp'), span(`  ${plural(turns, 'turn')}`, 'dim')];
  const inner = 2 * cells[0]!.length;
  const left = Math.max(0, Math.floor((Math.min(size.width, 80) - PANEL_WIDTH - inner - 2) / 2));
  const margin = span(' '.repeat(left));
  const side = span('│', 'dim');
  const rows = cells.map((row) => [margin, side, ...row, side]);
  const col = left + 1 + 2 * focus.col;
  const spare = size.height - cells.length;
  // As in a review at 80 by 24, the maze fits whole only with no line above it or below.
  if (spare >= LINES_OF_A_FINDING && spare < LINES_BESIDE_BOARD)
    return {
      status: [],
      board: rows.map((row) => [...row, margin]),
      focus: { row: focus.row, col },
      panel: [[span('  '), ...status], ...panel],
    };

  const top = Math.max(
    0,
    Math.floor((Math.min(size.height, 23) - LINES_BESIDE_BOARD - cells.length - 2) / 2),
  );
  const rule = (start: string, end: string): Line => [
    margin,
    span(start + '─'.repeat(inner) + end, 'dim'),
    margin,
  ];
  return {
    status: [status],
    board: [...new Array<Line>(top).fill([]), rule('┌', '┐'), ...rows, rule('└', '┘')],
    focus: { row: top + 1 + focus.row, col },
    panel: [[], ...panel],
  };
}

/** `mover` is the seat to act, if any. */
export function standings(players: readonly Racer[], mover?: number): Line[] {
  return players.map(({ specials }, seat) => [
    span(seat === mover ? '> ' : '  ', SEAT_TONES[seat]),
    cellOf(PLAYER_NAMES[seat]!),
    span(` ${'◆'.repeat(specials)}${'◇'.repeat(SPECIAL_MOVES - specials)}`, 'magic'),
    span(` ${plural(specials, 'special')}`.padEnd(12), 'dim'),
  ]);
}

function legendOf(entries: Readonly<Record<string, Span>>): Line[] {
  return Object.entries(entries).map(([name, look]) => [span('  '), look, span(` ${name}`, 'dim')]);
}

export const LEGEND = legendOf({ treasure: cellOf('O'), wall: cellOf('#'), fog: cellOf('?') });

export function drawTruth({ maze, board, players, turns }: Race['truth'], size: Size): Picture {
  const cells = board.map((line, row) =>
    Array.from(line, (symbol, col) => {
      if (symbol !== '?') return cellOf(symbol);
      return maze[row]![col] === '#' ? UNSEEN_WALL : UNSEEN_FLOOR;
    }),
  );
  const legend = {
    treasure: cellOf('O'),
    wall: cellOf('#'),
    'unseen wall': UNSEEN_WALL,
    'unseen floor': UNSEEN_FLOOR,
  };
  // The first player is followed unless the second has won: turn about, a large maze would flicker.
  const followed = board.some((line) => line.includes('O')) ? 0 : (turns + 1) % 2;
  const panel = [...standings(players), [], ...legendOf(legend)];
  return { ...framed(turns, cells, players[followed]!, panel, size), messages: [] };
}
