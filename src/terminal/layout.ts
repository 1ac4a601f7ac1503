import type { Point } from '../core/grid.ts';
import { type Line, lineText, type Picture, type Size, span } from '../core/picture.ts';
import type { KeyHelp } from '../core/presenter.ts';
import { sliceLine, wrapLine } from './wrap.ts';

const PANEL_GAP = 2;
/** Under a board that scrolls, this many lines are kept for messages. */
const MESSAGE_LINES = 2;

const widthOf = (lines: readonly Line[]): number =>
  lines.reduce((most, line) => Math.max(most, lineText(line).length), 0);

/**
 * Fits a picture to exactly `size.height` lines. `notes` go below its messages and are never cut short.
 */
export function layOut(picture: Picture, size: Size, notes: readonly Line[] = []): Line[] {
  const { width, height } = size;
  const wrap = (lines: readonly Line[]): Line[] => lines.flatMap((line) => wrapLine(line, width));
  const [messages, noteLines] = [wrap(picture.messages), wrap(notes)];
  const { status, board, panel = [] } = picture;

  const below = Math.max(noteLines.length, Math.min(MESSAGE_LINES, messages.length + noteLines.length));
  const middleHeight = Math.max(
    1,
    Math.min(Math.max(board.length, panel.length), height - status.length - below),
  );
  const panelWidth = panel.length === 0 ? 0 : Math.min(widthOf(panel) + PANEL_GAP, Math.floor(width / 2));
  const boardWidth = Math.min(widthOf(board), width - panelWidth);
  const middle = scroll(board, picture.focus, { width: boardWidth, height: middleHeight }).map(
    (line, row) => {
      const beside = panel[row];
      return beside
        ? [...line, span(' '.repeat(boardWidth - lineText(line).length + PANEL_GAP)), ...beside]
        : line;
    },
  );

  const room = height - status.length - middleHeight;
  const lines = [...status, ...middle, ...(room > 0 ? [...messages, ...noteLines].slice(-room) : [])];
  return Array.from({ length: height }, (_, row) => sliceLine(lines[row] ?? [], 0, width));
}

/** The part of the board around the focus, with an arrow on each side where there is more. */
function scroll(board: readonly Line[], focus: Point = { row: 0, col: 0 }, { width, height }: Size): Line[] {
  const fullWidth = widthOf(board);
  const first = (at: number, shown: number, all: number): number =>
    Math.max(0, Math.min(at - Math.floor(shown / 2), all - shown));
  const [top, left] = [first(focus.row, height, board.length), first(focus.col, width, fullWidth)];
  const lines = Array.from({ length: height }, (_, row) =>
    sliceLine(board[top + row] ?? [], left, left + width),
  );

  const mark = (row: number, col: number, arrow: string): void => {
    const line = [...lines[row]!, span(' '.repeat(width - lineText(lines[row]!).length))];
    lines[row] = [
      ...sliceLine(line, 0, col),
      { text: arrow, tone: 'lamp', inverse: true },
      ...sliceLine(line, col + 1, width),
    ];
  };
  if (height < 3 || width < 3) return lines;
  const [middleRow, middleCol] = [Math.floor(height / 2), Math.floor(width / 2)];
  const hasMore = (cut: readonly Line[]): boolean => cut.some((line) => lineText(line).trim() !== '');
  if (hasMore(board.slice(0, top))) mark(0, middleCol, '↑');
  if (hasMore(board.slice(top + height))) mark(height - 1, middleCol, '↓');
  if (hasMore(board.map((line) => sliceLine(line, 0, left)))) mark(middleRow, 0, '←');
  if (hasMore(board.map((line) => sliceLine(line, left + width, fullWidth)))) mark(middleRow, width - 1, '→');
  return lines;
}

/** As many of the items as fit, with the ones in `always` last. */
export function footer(items: readonly KeyHelp[], always: readonly KeyHelp[], width: number): Line {
  const lineOf = (shown: readonly KeyHelp[]): Line =>
    [...shown, ...always].flatMap(({ keys, does }) => [span(keys, 'lamp'), span(` ${does}  `, 'dim')]);
  let count = items.length;
  while (count > 0 && lineText(lineOf(items.slice(0, count))).trimEnd().length > width) count--;
  return sliceLine(lineOf(items.slice(0, count)), 0, width);
}
