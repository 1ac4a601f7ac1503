import { Cell } from './cell.ts';
import { Maze } from './maze.ts';
import { Position } from './position.ts';

const cells = [new Map<string, Cell>(), new Map<string, Cell>()];

/** There is one of each kind, which stands in many places and so does not know its own. */
function cellOf(content: string, explored: boolean): Cell {
  const known = cells[Number(explored)]!;
  if (!known.has(content)) known.set(content, Object.assign(new Cell(), { content, explored }));
  return known.get(content)!;
}

/** A maze that replaces its rows and cells in place of changing them, so that a search can copy it quickly. */
export class SharedMaze extends Maze {
  /** From the rows of a maze file, and the board as the players see it. */
  static of(rows: readonly string[], board: readonly string[]): SharedMaze {
    const row = rows.findIndex((text) => text.includes('O'));
    const map = board.map((text, at) =>
      Array.from(text, (seen, col) => (seen === '?' ? cellOf(rows[at]![col]!, false) : cellOf(seen, true))),
    );
    return new SharedMaze(map, new Position(row, rows[row]!.indexOf('O')));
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
