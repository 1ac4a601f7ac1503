import type { GameState, Outcome, Refusal } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { generateMaze } from './generate.ts';
import { printMaze } from './map-file.ts';
import type { Maze } from './maze.ts';
import { MazeRace } from './maze-race.ts';
import type { Player } from './player.ts';
import type { Position } from './position.ts';
import { type Race, type Racer, SPECIAL_MOVES } from './schemas.ts';

const MAZE_STREAM = 0;
const TELEPORT_STREAM = 1;
const TURNS_A_CELL = 20;

export function mazeOfSeed(options: Race['options'], seed: bigint): string[] {
  return generateMaze(options, new Random(seed, MAZE_STREAM));
}

const pointOf = (pos: Position): Point => ({ row: pos.getR(), col: pos.getC() });

export class RaceState implements GameState<Race> {
  readonly options: Race['options'];
  seat = 0;
  outcome: Outcome | null = null;
  private readonly maze: Maze;
  private readonly players: readonly Player[];
  private board: string[];
  private turns = 0;

  constructor(
    options: Race['options'],
    seed: bigint,
    private readonly rows: Race['map'] = mazeOfSeed(options, seed),
  ) {
    const { maze, player1, player2 } = new MazeRace(printMaze(rows), new Random(seed, TELEPORT_STREAM));
    const [height, width] = [maze.getHeight(), maze.getWidth()];
    const { maxTurns = TURNS_A_CELL * height * width } = options;
    this.options = { ...options, height, width, maxTurns };
    this.maze = maze;
    this.players = [player1, player2];
    for (const player of this.players) player.rushStopsAtTreasure = options.rushStopsAtTreasure;
    this.board = rows.map((_, row) => maze.visibleRow(row));
  }

  view(seat: number): Race['view'] {
    const { board, maze } = this;
    return { board, you: this.racer(seat), rival: this.racer(1 - seat), treasure: pointOf(maze.destPos) };
  }

  act(action: Race['action']): never[] | Refusal {
    const player = this.players[this.seat]!;
    const isSpecial = action.type !== 'move';
    if (isSpecial && player.specialMovesLeft === 0) {
      return { refused: `all ${SPECIAL_MOVES} special moves are used up; only "move" is left` };
    }
    const from = player.getPos().getR();
    player.play(action, this.maze);
    this.board = this.board.map((text, row) =>
      isSpecial || Math.abs(row - from) <= 1 ? this.maze.visibleRow(row) : text,
    );
    this.turns++;
    if (this.maze.reachDest(player)) this.outcome = this.outcomeOf('treasure', 1 - this.seat);
    else if (this.turns === this.options.maxTurns) this.outcome = this.outcomeOf('draw', 1 / 2);
    else this.seat = 1 - this.seat;
    return [];
  }

  forfeit(seat: number): Outcome {
    return this.outcomeOf('forfeit', seat);
  }

  reveal(): Race['truth'] {
    const { board, you, rival, treasure } = this.view(0);
    return { maze: this.rows, board, players: [you, rival], treasure, turns: this.turns };
  }

  private racer(seat: number): Racer {
    const player = this.players[seat]!;
    return { ...pointOf(player.getPos()), specials: player.specialMovesLeft };
  }

  private outcomeOf(ending: string, firstScore: number): Outcome {
    const stats = this.players.map((player) => ({ specialsUsed: SPECIAL_MOVES - player.specialMovesLeft }));
    return { ending, scores: [firstScore, 1 - firstScore], stats };
  }
}
