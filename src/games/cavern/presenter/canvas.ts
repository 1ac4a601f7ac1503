import type { Point } from '../../../core/grid.ts';
import type { Line, Picture, Size, Span } from '../../../core/picture.ts';
import { joinAlike } from '../../../core/picture.ts';

export type Drawing = Pick<Picture, 'board' | 'focus'>;

/** From the first row or column to the last. */
type Extent = [first: number, last: number];

const BLANK: Span = { text: ' ' };
/** Any generated cavern whole, at two characters a tile. A hand-made one can be millions of columns wide. */
const MIN_REACH: Size = { width: 80, height: 25 };

/** Characters at any coordinates, of which only those that scrolling could bring into sight are kept. */
export class Canvas {
  private readonly cells = new Map<number, Map<number, Span>>();
  private readonly rows: Extent;
  private readonly cols: Extent;

  /** The board will be padded to fill `frame`, so that nothing around it moves as it grows. */
  constructor(
    private readonly focus: Point,
    private readonly frame: Size,
  ) {
    this.rows = [focus.row, focus.row];
    this.cols = [focus.col, focus.col];
  }

  shows({ row, col }: Point): boolean {
    const { focus, frame } = this;
    return (
      Math.abs(row - focus.row) <= Math.max(frame.height, MIN_REACH.height) &&
      Math.abs(col - focus.col) <= Math.max(frame.width, MIN_REACH.width)
    );
  }

  write(at: Point, { text, ...style }: Span): void {
    if (!this.shows(at)) return;
    const cells = this.cells.get(at.row) ?? new Map<number, Span>();
    this.cells.set(at.row, cells);
    for (const [index, character] of [...text].entries()) {
      cells.set(at.col + index, { ...style, text: character });
    }
    widen(this.rows, at.row, at.row);
    widen(this.cols, at.col, at.col + text.length - 1);
  }

  /** `middle` says what stands in the middle of a frame that has room to spare. */
  finish(middle: 'focus' | 'drawing'): Drawing {
    const { focus, frame, rows, cols } = this;
    const pad = (range: Extent, at: number, length: number): void => {
      const centre = middle === 'focus' ? at : (range[0] + range[1]) / 2;
      const first = Math.floor(centre - (length - 1) / 2);
      if (length > 0) widen(range, first, first + length - 1);
    };
    pad(rows, focus.row, frame.height);
    pad(cols, focus.col, frame.width);
    const board = Array.from({ length: rows[1] - rows[0] + 1 }, (_, index) => this.line(rows[0] + index));
    return { board, focus: { row: focus.row - rows[0], col: focus.col - cols[0] } };
  }

  private line(row: number): Line {
    const cells = this.cells.get(row);
    const [first, last] = this.cols;
    return joinAlike(
      Array.from({ length: last - first + 1 }, (_, index) => cells?.get(first + index) ?? BLANK),
    );
  }
}

export const NO_FRAME: Size = { width: 0, height: 0 };

function widen(range: Extent, first: number, last: number): void {
  range[0] = Math.min(range[0], first);
  range[1] = Math.max(range[1], last);
}
