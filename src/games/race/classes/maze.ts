import { sourceFile } from '../../../core/text.ts';
import { parseMaze } from '../map-file.ts';
import { Cell } from './cell.ts';
import { Position } from './position.ts';

export const PLAYER_NAMES = ['E', 'H'] as const;

export class Maze {
  /** Where the treasure lies. */
  destPos = new Position();
  /** By row, then column. */
  map: Cell[][] = [];
  height = 0;
  width = 0;

  getHeight(): number {
    return this.height;
  }

  getWidth(): number {
    return this.width;
  }

  /** Throws a RangeError off the board, as do the three methods after it. */
  getCell(pos: Position): Cell {
    const cell = this.cellAt(pos);
    if (!cell) throw new RangeError(`row ${pos.getR()}, column ${pos.getC()} is off the board`);
    return cell;
  }

  setCell(pos: Position, cell: Cell): void {
    cell.setPos(this.getCell(pos).getPos());
    this.map[pos.getR()]![pos.getC()] = cell;
  }

  getCellContent(pos: Position): string {
    return this.getCell(pos).getContent();
  }

  setCellContent(pos: Position, content: string): void {
    this.getCell(pos).setContent(content);
  }

  /** 1 if a player can step there, -1 if a wall or a player is there, 0 off the board. */
  isAvailable(pos: Position): 1 | -1 | 0 {
    const cell = this.cellAt(pos);
    if (!cell) return 0;
    return cell.isAvailable() ? 1 : -1;
  }

  /** Reveals a cell. Off the board it does nothing. */
  explore(pos: Position): void {
    this.cellAt(pos)?.setExplored(true);
  }

  /** Whether this position or player is on the treasure; without one, whether any player is. */
  reachDest(who?: Position | { getPos(): Position }): boolean {
    if (who === undefined) return this.isAvailable(this.destPos) === -1;
    return this.destPos.equals('getPos' in who ? who.getPos() : who);
  }

  /** One row as the players know it, with `?` for fog. */
  visibleRow(row: number): string {
    return this.map[row]!.map((cell) => (cell.getExplored() ? cell.getContent() : '?')).join('');
  }

  /** The board as the classic console prints it. */
  displayMaze(): string {
    return tableOf(this.map.map((_, row) => this.visibleRow(row)));
  }

  /** Takes the text of a maze file, puts `E` and `H` on its `1` and `2`, and returns those two positions. */
  loadMaze(text: string): [Position, Position] {
    const starts: [Position, Position] = [new Position(), new Position()];
    this.map = parseMaze(sourceFile('maze', String(text))).map((line, row) =>
      Array.from(line, (symbol, col) => {
        const seat = '12'.indexOf(symbol);
        if (seat >= 0) starts[seat] = new Position(row, col);
        if (symbol === 'O') this.destPos = new Position(row, col);
        const cell = new Cell();
        cell.setPos(new Position(row, col));
        cell.setContent(seat >= 0 ? PLAYER_NAMES[seat]! : symbol);
        cell.setExplored(seat >= 0 || symbol === 'O');
        return cell;
      }),
    );
    this.height = this.map.length;
    this.width = this.map[0]!.length;
    return starts;
  }

  private cellAt(pos: Position): Cell | undefined {
    return this.map[pos.getR()]?.[pos.getC()];
  }
}

/** Numbers are not padded, so columns drift past 9, as they did in the course's program. */
export function tableOf(board: readonly string[]): string {
  const columns = Array.from(board[0] ?? '', (_, col) => col);
  const line = (label: number | string, cells: readonly (number | string)[]): string =>
    `\t\t\t ${[label, ...cells].join(' | ')} |\n\t\t\t${'-'.repeat(4 * (columns.length + 1))}\n`;
  const rows = board.map((row, index) => line(index, [...row.replaceAll('*', ' ')]));
  return `Current Maze > \n\n${line(' ', columns)}${rows.join('')}\n--\n`;
}
