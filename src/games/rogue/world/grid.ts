import { DIRECTIONS, type Direction, OFFSETS, type Point } from '../../../core/grid.ts';

export const OFF_BOARD = -1;

/** The geometry of a board whose cells are numbered `row * width + col`. */
export class Grid {
  readonly size: number;
  private readonly adjacent: (readonly number[] | undefined)[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.adjacent = new Array(this.size);
  }

  static of(rows: readonly string[]): Grid {
    return new Grid(rows[0]!.length, rows.length);
  }

  row(cell: number): number {
    return Math.floor(cell / this.width);
  }

  col(cell: number): number {
    return cell % this.width;
  }

  point(cell: number): Point {
    return { row: this.row(cell), col: this.col(cell) };
  }

  at(row: number, col: number): number {
    return row < 0 || col < 0 || row >= this.height || col >= this.width ? OFF_BOARD : row * this.width + col;
  }

  cell({ row, col }: Point): number {
    return this.at(row, col);
  }

  step(cell: number, direction: Direction): number {
    const offset = OFFSETS[direction];
    return this.at(this.row(cell) + offset.row, this.col(cell) + offset.col);
  }

  neighbours(cell: number): readonly number[] {
    this.adjacent[cell] ??= DIRECTIONS.map((way) => this.step(cell, way)).filter(
      (next) => next !== OFF_BOARD,
    );
    return this.adjacent[cell];
  }

  /** The cells up to `radius` rows and columns from `centre`, which is among them. */
  square(centre: number, radius: number): number[] {
    const cells: number[] = [];
    for (let down = -radius; down <= radius; down++) {
      for (let right = -radius; right <= radius; right++) {
        const cell = this.at(this.row(centre) + down, this.col(centre) + right);
        if (cell !== OFF_BOARD) cells.push(cell);
      }
    }
    return cells;
  }

  /** Steps between two cells if nothing were in the way. */
  distance(a: number, b: number): number {
    return Math.abs(this.row(a) - this.row(b)) + Math.abs(this.col(a) - this.col(b));
  }

  inLine(a: number, b: number): boolean {
    return this.row(a) === this.row(b) || this.col(a) === this.col(b);
  }

  /** The direction that most nearly leads from one cell to the other. */
  heading(from: number, to: number): Direction {
    const down = this.row(to) - this.row(from);
    const right = this.col(to) - this.col(from);
    if (Math.abs(down) > Math.abs(right)) return down > 0 ? 'S' : 'N';
    return right > 0 ? 'E' : 'W';
  }

  /** A glyph for each cell, as lines of text. */
  rows(glyphs: readonly string[]): string[] {
    const text = glyphs.join('');
    return Array.from({ length: this.height }, (_, row) =>
      text.slice(row * this.width, (row + 1) * this.width),
    );
  }
}
