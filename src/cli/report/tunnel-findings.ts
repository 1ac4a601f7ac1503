import { GameError } from '../../core/errors.ts';
import type { Tunnels } from '../../core/game.ts';
import { flagWords as flag } from '../../core/shell-words.ts';
import { ANY_TUNNEL, HIDING_SEAT, SEEKING_SEAT, tunnelOfSeed } from '../../core/tunnels.ts';
import type { GameResult } from '../../referee/results.ts';
import type { Setup } from '../../referee/setup.ts';
import { Tally } from '../../referee/tally.ts';
import { gameArgument } from '../../terminal/shell.ts';
import type { SharedFlags } from '../flags.ts';
import { runCommand } from './run-command.ts';

/** One game of `--all-tunnels`. */
export interface Trial {
  /** Its place in the game's list. */
  readonly index: number;
  readonly seed: string;
  /** Or the status of a forfeit. */
  readonly ending: string;
  readonly score: number;
  readonly isWrong: boolean;
}

/** What a bot made of the tunnels so far. */
export class TunnelFindings {
  readonly tunnels: Tunnels;
  readonly count: number;
  /** The scores on those that it got right. */
  readonly right = new Tally();
  /** The one with the worst of those scores. */
  dearest: Trial | undefined;
  private readonly failed: Trial[] = [];

  /** `bot` is as it was typed. */
  constructor(
    readonly setup: Setup,
    private readonly bot: string,
    private readonly flags: SharedFlags,
  ) {
    this.tunnels = setup.game.tunnels!;
    this.count = this.tunnels.count(setup.options);
  }

  get played(): number {
    return this.right.count + this.failed.length;
  }

  /** The simplest first, as that is the one to debug. */
  get wrong(): readonly Trial[] {
    return this.failed.sort((a, b) => a.index - b.index);
  }

  isWrong({ ending, seats }: GameResult): boolean {
    const { failures } = this.setup.game.seats[SEEKING_SEAT]!;
    return seats[SEEKING_SEAT]!.status !== 'ok' || (failures?.includes(ending) ?? false);
  }

  add(result: GameResult): Trial {
    const { seed, seats } = result;
    const { status, score } = seats[SEEKING_SEAT]!;
    const index = tunnelOfSeed(BigInt(seed), this.count, this.flags.salt);
    // Only a game of one's own can list an action that its rules refuse. That is no tunnel found.
    const { error } = seats[HIDING_SEAT]!;
    if (error !== undefined)
      throw new GameError(`${gameArgument(this.setup.game)}: tunnels.at(${index}) was ${error}`);
    const ending = status === 'ok' ? result.ending : status;
    const trial = { index, seed, ending, score, isWrong: this.isWrong(result) };
    if (trial.isWrong) this.failed.push(trial);
    else {
      this.right.add(score);
      if (!this.dearest || this.isDearer(trial, this.dearest)) this.dearest = trial;
    }
    return trial;
  }

  actionOf({ index }: Trial): object {
    return this.tunnels.at(this.setup.options, index);
  }

  routeOf(trial: Trial): string {
    return this.tunnels.describe(this.actionOf(trial));
  }

  /** Plays just that game again. */
  commandFor({ seed }: Trial): string {
    const { game } = this.setup;
    const seating = ['--seat', game.seats[SEEKING_SEAT]!.name, '--vs', ANY_TUNNEL];
    const who = ['--bot', this.bot, ...flag('--param', this.flags.param), ...seating, '-s', seed];
    return runCommand(game, who, this.flags, '--log');
  }

  private isDearer(a: Trial, b: Trial): boolean {
    if (a.score === b.score) return a.index < b.index;
    return a.score > b.score === (this.setup.game.seats[SEEKING_SEAT]!.better === 'low');
  }
}
