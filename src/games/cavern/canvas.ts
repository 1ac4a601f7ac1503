import type { Point } from '../../core/grid.ts';
import type { Line, Picture, Size, Span } from '../../core/picture.ts';

export type Board = Pick<Picture, 'board' | 'focus'>;

const BLANK: Span = { text: ' ' };

/**
 * Characters at any coordinates. Only those within `reach` of the focus are kept, since a hand-made cavern
 * can be millions of columns wide.
 */
export class Canvas {
  private readonly rows = new Map<number, Map<number, Span>>();
  private top: number;
  private bottom: number;
  private left: number;

  constructor(
    private readonly focus: Point,
    private readonly reach: Size,
  ) {
    this.top = focus.row;
    this.bottom = focus.row;
    this.left = focus.col;
  }

  shows({ row, col }: Point): boolean {
    const { focus, reach } = this;
    return Math.abs(row - focus.row) <= reach.height && Math.abs(col - focus.col) <= reach.width;
  }

  write(at: Point, { text, ...style }: Span): void {
    if (!this.shows(at)) return;
    const cells = this.rows.get(at.row) ?? new Map<number, Span>();
    this.rows.set(at.row, cells);
    for (const [index, character] of [...text].entries())
      cells.set(at.col + index, { ...style, text: character });
    this.top = Math.min(this.top, at.row);
    this.bottom = Math.max(this.bottom, at.row);
    this.left = Math.min(this.left, at.col);
  }

  finish(): Board {
    const { top, bottom, left, focus } = this;
    const board = Array.from({ length: bottom - top + 1 }, (_, index) => this.line(top + index));
    return { board, focus: { row: focus.row - top, col: focus.col - left } };
  }

  private line(row: number): Line {
    const cells = this.rows.get(row);
    if (!cells) return [];
    const spans: Span[] = [];
    const right = Math.max(...cells.keys());
    for (let col = this.left; col <= right; col++) {
      const cell = cells.get(col) ?? BLANK;
      const last = spans.at(-1);
      if (last && last.tone === cell.tone && last.bold === cell.bold && last.inverse === cell.inverse) {
        spans[spans.length - 1] = { ...last, text: last.text + cell.text };
      } else {
        spans.push(cell);
      }
    }
    return spans;
  }
}
