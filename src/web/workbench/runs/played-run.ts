import type { Game } from '../../../core/game.ts';
import { signOf } from '../../../core/game.ts';
import { type Endings, orderedEndings } from '../../../referee/endings.ts';
import { estimateOf } from '../../../referee/estimate.ts';
import { type Replay, recordReplay } from '../../../referee/replay.ts';
import { scaleOf } from '../../../referee/scale.ts';
import { type Figures, type MatchRecord, Scoreboard, type Scored } from '../../../referee/scoreboard.ts';
import { type Setup, unpackSetup } from '../../../referee/setup.ts';
import type { Estimate } from '../../../referee/tally.ts';
import { restore } from '../../../referee/timeline.ts';
import { CATALOG } from '../../shell/catalog.ts';
import { OWN_NAME } from '../worker/messages.ts';
import type { GameInRun, GameRecord, Run } from './run.ts';

const known = new WeakMap<Run, PlayedRun>();

/** A run with its game's rules at hand, and all that follows from the two. */
export class PlayedRun {
  readonly game: Game;
  readonly seat: number;
  private readonly board: Scoreboard<number>;
  private added = 0;

  private constructor(
    readonly run: Run,
    readonly setup: Setup,
  ) {
    this.game = setup.game;
    this.seat = run.choices.seat;
    this.board = new Scoreboard(this.game);
  }

  /** Undefined for none, and where a game of one's own has changed its rules or options since. */
  static of(run: Run | undefined): PlayedRun | undefined {
    try {
      if (run && !known.has(run)) known.set(run, new PlayedRun(run, unpackSetup(run.setup, CATALOG)));
    } catch {
      return undefined;
    }
    return run && known.get(run);
  }

  get finished(): GameInRun[] {
    return this.run.games.filter(({ outcome }) => outcome);
  }

  get outcomes(): Scored[] {
    return this.run.games.flatMap(({ outcome }) => outcome ?? []);
  }

  /** The game that was stopped, then the forfeits, then the rest from the worst on. */
  get ranked(): GameInRun[] {
    const sign = signOf(this.game.seats[this.seat]!);
    const trouble = ({ outcome }: GameInRun): number =>
      outcome ? Number(outcome.forfeit?.seat === this.seat) : 2;
    return this.run.games.toSorted(
      (a, b) => trouble(b) - trouble(a) || sign * (this.scoreOf(a) - this.scoreOf(b)),
    );
  }

  get endings(): Endings {
    return orderedEndings(this.game, this.figures.endings);
  }

  /** Against the opponent, in a game whose two seats are alike. */
  get record(): MatchRecord | undefined {
    return this.figures.against.get(1 - this.seat);
  }

  get forfeits(): number {
    return this.figures.forfeits;
  }

  get mean(): number | null {
    return this.figures.seeds.mean;
  }

  /** Of a finished game. */
  scoreOf({ outcome }: GameInRun): number {
    return outcome!.scores[this.seat]!;
  }

  endingOf({ outcome }: GameInRun): string {
    return outcome?.forfeit?.seat === this.seat ? outcome.forfeit.status : (outcome?.ending ?? 'stopped');
  }

  /** The mean and interval of the user's seat in these games. */
  estimateOf(outcomes: readonly Scored[]): Estimate {
    return estimateOf(this.figuresOf(outcomes).seeds, scaleOf(this.setup, this.seat));
  }

  replayOf({ seed, outcome }: GameInRun, { actions, logs }: GameRecord): Replay {
    const match = restore({ setup: this.setup, seed: BigInt(seed), actions }).restoreForfeit(
      outcome?.forfeit,
    );
    const names = this.game.seats.map((_, seat) =>
      seat === this.seat ? OWN_NAME : this.run.choices.opponent,
    );
    return recordReplay(match, names, { logs });
  }

  /** Each game is added once, as every version's mean is asked for at each key that is typed. */
  private get figures(): Figures<number> {
    const fresh = this.run.games.slice(this.added).flatMap(({ outcome }) => outcome ?? []);
    this.added = this.run.games.length;
    return this.figuresOf(fresh, this.board);
  }

  private figuresOf(outcomes: readonly Scored[], board = new Scoreboard<number>(this.game)): Figures<number> {
    for (const [index, outcome] of outcomes.entries())
      board.add(String(index), [...this.game.seats.keys()], outcome);
    return board.of(this.seat);
  }
}
