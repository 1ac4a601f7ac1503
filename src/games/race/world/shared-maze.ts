import type { Point } from '../../../core/grid.ts';
import { Cell } from '../classes/cell.ts';
import { Maze } from '../classes/maze.ts';
import { Position } from '../classes/position.ts';

const cells = [new Map<string, Cell>(), new Map<string, Cell>()];

/** There is one of each kind, which stands in many places and so does not know its own. */
function cellOf(content: string, explored: boolean): Cell {
  const known = cells[Number(explored)]!;
  if (!known.has(content)) known.set(content, Object.assign(new Cell(), { content, explored }));
  return known.get(content)!;
}

/** Where a mark stands that the rows are known to have. */
export function findMark(rows: readonly string[], mark: string): Point {
  const row = rows.findIndex((text) => text.includes(mark));
  return { row, col: rows[row]!.indexOf(mark) };
}

/** A maze that replaces its rows and cells and never changes them, so that a search can copy it quickly. */
export class SharedMaze extends Maze {
  /** From the rows of a maze file, and the board as the players see it. */
  static of(rows: readonly string[], board: readonly string[]): SharedMaze {
    const treasure = findMark(rows, 'O');
    const map = board.map((text, at) =>
      Array.from(text, (seen, col) => (seen === '?' ? cellOf(rows[at]![col]!, false) : cellOf(seen, true))),
    );
    return new SharedMaze(map, new Position(treasure.row, treasure.col));
  }

  private constructor(map: Cell[][], destPos: Position) {
    super();
    this.map = map;
    this.destPos = destPos;
    this.height = map.length;
    this.width = map[0]!.length;
  }

  copy(): SharedMaze {
    return new SharedMaze([...this.map], this.destPos);
  }

  override setCellContent(pos: Position, content: string): void {
    this.replace(pos, cellOf(content, this.getCell(pos).explored));
  }

  override explore(pos: Position): void {
    if (this.isAvailable(pos) !== 0) this.replace(pos, cellOf(this.getCellContent(pos), true));
  }

  private replace(pos: Position, cell: Cell): void {
    if (this.getCell(pos) !== cell) this.map[pos.getR()] = this.map[pos.getR()]!.with(pos.getC(), cell);
  }
}
