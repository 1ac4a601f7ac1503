import type { GameState, Outcome, Refusal } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { PLAYER_NAMES } from './classes/maze.ts';
import { Player } from './classes/player.ts';
import { Position } from './classes/position.ts';
import { generateMaze } from './generate.ts';
import { MOVES, type Race, type Racer, SPECIAL_MOVES } from './schemas.ts';
import { findMark, SharedMaze } from './world/shared-maze.ts';

const MAZE_STREAM = 0;
const TELEPORT_STREAM = 1;
const TURNS_A_CELL = 20;

export function mazeOfSeed(options: Race['options'], seed: bigint): string[] {
  return generateMaze(options, new Random(seed, MAZE_STREAM));
}

const pointOf = (pos: Position): Point => ({ row: pos.getR(), col: pos.getC() });

/** A game between two moves. */
type RacePosition = Omit<Race['truth'], 'treasure'>;

export function startRace(
  options: Race['options'],
  seed: bigint,
  rows: Race['map'] = mazeOfSeed(options, seed),
): RaceState {
  const [height, width] = [rows.length, rows[0]!.length];
  const { maxTurns = TURNS_A_CELL * height * width } = options;
  const players = ['1', '2'].map((mark) => ({ ...findMark(rows, mark), specials: SPECIAL_MOVES }));
  const board = rows.map((row) =>
    row.replace(/[#*]/g, '?').replace('1', PLAYER_NAMES[0]).replace('2', PLAYER_NAMES[1]),
  );
  const position = { maze: rows, board, players, turns: 0 };
  return new RaceState({ ...options, height, width, maxTurns }, position, new Random(seed, TELEPORT_STREAM));
}

export class RaceState implements GameState<Race> {
  seat: number;
  outcome: Outcome | null = null;
  private readonly rows: Race['map'];
  private readonly players: readonly Player[];
  private board: string[];
  private turns: number;

  constructor(
    readonly options: Race['options'],
    position: RacePosition,
    private readonly dice: Random,
    private readonly maze = SharedMaze.of(position.maze, position.board),
  ) {
    this.rows = position.maze;
    this.board = [...position.board];
    this.turns = position.turns;
    this.seat = position.turns % 2;
    this.players = position.players.map(({ row, col, specials }, seat) => {
      const player = new Player(PLAYER_NAMES[seat]!, dice);
      player.setPos(new Position(row, col));
      player.specialMovesLeft = specials;
      player.rushStopsAtTreasure = options.rushStopsAtTreasure;
      return player;
    });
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

  legalActions(): Race['action'][] {
    const hasSpecials = this.players[this.seat]!.specialMovesLeft > 0;
    return MOVES.filter(({ type }) => hasSpecials || type === 'move').map((action) => ({ ...action }));
  }

  clone(): RaceState {
    const copy = new RaceState(this.options, this.reveal(), this.dice.clone(), this.maze.copy());
    copy.seat = this.seat;
    copy.outcome = this.outcome;
    return copy;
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
