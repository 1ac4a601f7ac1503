import { type Awaitable, after, type Io, repeatUntil } from '../../../core/io.ts';
import { type RandomSource, toRandom } from '../../../core/random-source.ts';
import { Maze, PLAYER_NAMES } from './maze.ts';
import { Player } from './player.ts';
import { verdictOf } from './prompts.ts';

export class MazeRace {
  maze = new Maze();
  player1: Player;
  player2: Player;

  /** Takes the text of a maze file. Throws an InputError that names the line and column of a fault. */
  constructor(text: string, random?: RandomSource) {
    const dice = toRandom(random);
    const [first, second] = this.maze.loadMaze(text);
    this.player1 = new Player(PLAYER_NAMES[0], dice);
    this.player2 = new Player(PLAYER_NAMES[1], dice);
    this.player1.setPos(first);
    this.player2.setPos(second);
  }

  /** Plays the classic game for two to its end, and gives the winner: as a promise if `io` promises its lines. */
  start(io: Io): Awaitable<Player> {
    const players = [this.player1, this.player2];
    const winner = (): number => players.findIndex((player) => this.maze.reachDest(player));
    let turns = 0;
    const playTurn = (): Awaitable<boolean> => {
      io.write(this.maze.displayMaze());
      return players[turns++ % 2]!.makeMove(this.maze, io);
    };
    return after(
      repeatUntil(() => winner() >= 0, playTurn),
      () => {
        io.write(this.maze.displayMaze() + verdictOf(winner()));
        return players[winner()]!;
      },
    );
  }
}
