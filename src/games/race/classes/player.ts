import { type Awaitable, after, type Io } from '../../../core/io.ts';
import type { Random } from '../../../core/random.ts';
import { type RandomSource, toRandom } from '../../../core/random-source.ts';
import { type Race, SPECIAL_MOVES } from '../schemas.ts';
import type { Maze } from './maze.ts';
import { Position } from './position.ts';
import { askForAction, NUMBERED_DIRECTIONS } from './prompts.ts';

/** How far one step goes, by direction. */
export interface Offsets {
  readonly rshift: readonly number[];
  readonly cshift: readonly number[];
}

/**
 * Directions are 0 south, 1 east, 2 north and 3 west. Each kind of move returns whether the player changed
 * place. A special one uses up one of `specialMovesLeft`, and does nothing when there is none.
 */
export class Player {
  rshift = [1, 0, -1, 0];
  cshift = [0, 1, 0, -1];
  specialMovesLeft = SPECIAL_MOVES;
  rushStopsAtTreasure = false;
  curPos = new Position();
  readonly #random: Random;

  constructor(
    public name: string,
    random?: RandomSource,
  ) {
    this.#random = toRandom(random);
  }

  getName(): string {
    return this.name;
  }

  setName(name: string): void {
    this.name = name;
  }

  getPos(): Position {
    return this.curPos;
  }

  setPos(pos: Position): void {
    this.curPos = new Position(pos.getR(), pos.getC());
  }

  occupy(maze: Maze): void {
    maze.setCellContent(this.curPos, this.name);
    maze.explore(this.curPos);
  }

  leave(maze: Maze): void {
    maze.setCellContent(this.curPos, maze.reachDest(this.curPos) ? 'O' : '*');
  }

  /** Where one step would lead, on the board or off it. */
  next(direction: number, { rshift, cshift }: Offsets = this): Position {
    const [rows, cols] = [rshift[direction], cshift[direction]];
    if (rows === undefined || cols === undefined) {
      throw new RangeError(`a direction is 0, 1, 2 or 3, not ${direction}`);
    }
    return new Position(this.curPos.getR() + rows, this.curPos.getC() + cols);
  }

  /** The one stepping routine: the special moves call it with other offsets. */
  move(direction: number, maze: Maze, offsets: Offsets = this): boolean {
    const target = this.next(direction, offsets);
    maze.explore(target);
    if (maze.isAvailable(target) !== 1) return false;
    this.leave(maze);
    this.curPos = target;
    this.occupy(maze);
    return true;
  }

  rush(direction: number, maze: Maze): boolean {
    let ahead = this.next(direction);
    if (!this.spendSpecial()) return false;
    let reach = 0;
    while (maze.isAvailable(ahead) === 1) {
      maze.explore(ahead);
      reach++;
      if (this.rushStopsAtTreasure && maze.reachDest(ahead)) break;
      ahead = this.next(direction, this.stride(reach + 1));
    }
    maze.explore(ahead);
    return reach > 0 && this.move(direction, maze, this.stride(reach));
  }

  throughBlocked(direction: number, maze: Maze): boolean {
    const ahead = this.next(direction);
    if (!this.spendSpecial()) return false;
    maze.explore(ahead);
    return this.move(direction, maze, this.stride(maze.isAvailable(ahead) === -1 ? 2 : 1));
  }

  teleport(maze: Maze, random: RandomSource = this.#random): boolean {
    if (!this.spendSpecial()) return false;
    const dice = toRandom(random);
    const rshift = [dice.int(maze.getHeight()) - this.curPos.getR()];
    const cshift = [dice.int(maze.getWidth()) - this.curPos.getC()];
    return this.move(0, maze, { rshift, cshift });
  }

  /** Makes a move that is given as bots give it. */
  play(action: Race['action'], maze: Maze, random: RandomSource = this.#random): boolean {
    if (action.type === 'teleport') return this.teleport(maze, random);
    const direction = NUMBERED_DIRECTIONS.indexOf(action.dir);
    if (action.type === 'move') return this.move(direction, maze);
    return action.type === 'rush' ? this.rush(direction, maze) : this.throughBlocked(direction, maze);
  }

  /** Asks for a move and makes it. Returns a promise if `io` promised an answer. */
  makeMove(maze: Maze, io: Io, random: RandomSource = this.#random): Awaitable<boolean> {
    return after(askForAction(io, this.name, this.specialMovesLeft), (action) =>
      this.play(action, maze, random),
    );
  }

  private stride(cells: number): Offsets {
    return {
      rshift: this.rshift.map((rows) => rows * cells),
      cshift: this.cshift.map((cols) => cols * cells),
    };
  }

  private spendSpecial(): boolean {
    if (this.specialMovesLeft <= 0) return false;
    this.specialMovesLeft--;
    return true;
  }
}
