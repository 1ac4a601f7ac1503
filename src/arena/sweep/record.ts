import { createHash } from 'node:crypto';
import { type Game, signOf } from '../../core/game.ts';
import { type Figures, Scoreboard } from '../../referee/scoreboard.ts';
import type { Tally } from '../../referee/tally.ts';
import { type Measure, measuredIn } from '../batch/measure.ts';
import type { Played } from '../executor.ts';
import type { Setting } from './prepare-sweep.ts';
import type { Candidate } from './search.ts';

/** What one setting has done on the seeds of the search, or on the fresh ones. */
export class SettingRecord implements Candidate {
  readonly values: number[] = [];
  readonly figures: Figures<number>;
  readonly tally: Tally;
  private readonly board: Scoreboard<number>;
  private readonly hash = createHash('sha256');

  constructor(
    readonly setting: Setting,
    private readonly game: Game,
    measure: Measure,
  ) {
    this.board = new Scoreboard(game);
    this.figures = this.board.of(setting.side);
    this.tally = measuredIn(this.figures, measure);
  }

  /** Its mean scores, with those that should be low taken off. Match points may be 0 for good and bad alike. */
  get margin(): number {
    const signed = this.game.seats.map(
      (facts, seat) => signOf(facts) * (this.figures.seats[seat]!.mean ?? 0),
    );
    return signed.reduce((sum, mean) => sum + mean);
  }

  get forfeits(): number {
    return this.figures.forfeits;
  }

  get isYardstick(): boolean {
    return this.setting.isYardstick;
  }

  /** The same for two whose games had the same lengths, endings, scores and figures. */
  get fingerprint(): string {
    return this.hash.copy().digest('hex');
  }

  /** `games` are by the setting's lineups. */
  add(seed: bigint, games: readonly Played[]): void {
    this.board.add(seed, this.setting.lineups[0]!, games[0]!, games[1]);
    this.values.push(this.tally.latest);
    for (const { result, ending, scores } of games)
      this.hash.update(
        JSON.stringify([result!.turns, ending, scores, result!.seats.map(({ stats }) => stats)]),
      );
  }
}

/** Whether there is nothing to choose by, as with a bot that cannot start. */
export function haveOnlyForfeited(records: readonly SettingRecord[]): boolean {
  return records.every(
    ({ isYardstick, forfeits, figures }) => isYardstick || forfeits === figures.scores.count,
  );
}

/** The keys whose value made no difference to any game, whatever the other keys were. */
export function keysWithoutEffect(records: readonly SettingRecord[], keys: readonly string[]): string[] {
  return keys.filter((key) => {
    const fingerprints = new Map<string, string>();
    return records.every(({ setting, fingerprint }) => {
      const rest = JSON.stringify([setting.spec, { ...setting.params, [key]: null }]);
      if (!fingerprints.has(rest)) fingerprints.set(rest, fingerprint);
      return fingerprints.get(rest) === fingerprint;
    });
  });
}
