import { availableParallelism } from 'node:os';
import { listedSeeds } from '../../core/seeds.ts';
import { IDLE_PROCESSES } from '../../programs/seat-pool.ts';
import type { BatchAudience } from '../audience.ts';
import { playBatch } from '../batch/batch.ts';
import type { Played } from '../executor.ts';
import type { Setting, Sweep } from './prepare-sweep.ts';
import { haveOnlyForfeited, SettingRecord } from './record.ts';
import { Search } from './search.ts';
import type { SweepSeeds } from './sweep-seeds.ts';

/** Each thread starts its own process for a setting, which should then have some games to play. */
const FEWEST_SEEDS_A_THREAD = 5;

export interface SweepListener {
  /** `playing` is null for the fresh seeds. `gamesLeft` is for the whole sweep, if nothing more is dropped. */
  onRound(playing: number | null, gamesLeft: number): void;
  onSeed(setting: Setting, games: readonly Played[]): void;
}

/** A sweep as it is played. Its records can be read at any moment. */
export class SweepPlay {
  readonly records: readonly SettingRecord[];
  readonly search: Search<SettingRecord>;
  /** The best and the runner-up on the fresh seeds, once the search is over. */
  finalists: readonly SettingRecord[] = [];

  constructor(
    readonly sweep: Sweep,
    readonly seeds: SweepSeeds,
  ) {
    this.records = sweep.settings.map((setting) => this.recordFor(setting));
    this.search = new Search(this.records, sweep.measure);
  }

  /** It decides only between rounds, so the threads have no say in the result. */
  async play(listener: SweepListener, audience: BatchAudience): Promise<void> {
    const { search, fresh } = this.seeds;
    const legs = this.sweep.settings[0]!.lineups.length;
    for (const { from, to, playing } of this.search.rounds(search.length)) {
      listener.onRound(playing.length, legs * (playing.length * (search.length - from) + 2 * fresh.length));
      await this.playRound(playing, search.subarray(from, to), listener, audience);
      if (audience.signal.aborted || haveOnlyForfeited(this.records)) return;
    }
    this.finalists = this.bestTwo().map(({ setting }) => this.recordFor(setting));
    listener.onRound(null, legs * 2 * fresh.length);
    await this.playRound(this.finalists, fresh, listener, audience);
  }

  /** One that played just like the best is passed over, as a verdict on it would say nothing. */
  private bestTwo(): SettingRecord[] {
    const [best, ...others] = this.search.ranking().filter(({ isYardstick }) => !isYardstick);
    return [best!, others.find(({ fingerprint }) => fingerprint !== best!.fingerprint) ?? others[0]!];
  }

  private recordFor(setting: Setting): SettingRecord {
    return new SettingRecord(setting, this.sweep.batch.setup.game, this.sweep.measure);
  }

  /** A few settings at a time, so that their processes can stay. */
  private async playRound(
    records: readonly SettingRecord[],
    seeds: BigInt64Array,
    listener: SweepListener,
    audience: BatchAudience,
  ): Promise<void> {
    const { batch } = this.sweep;
    const own = records[0]!.setting.lineups;
    // No process plays a seed twice, so an opponent needs as many as all the settings together.
    const hasOpponentProcess = batch.bots[this.records.length]?.kind === 'process';
    // With more in turn than a thread keeps idle, each would be gone before its next game.
    const size = IDLE_PROCESSES / own.length / (hasOpponentProcess ? 2 : 1);
    const threads = batch.settings.jobs ?? availableParallelism();
    const settings = {
      ...batch.settings,
      jobs: Math.min(threads, Math.ceil(seeds.length / FEWEST_SEEDS_A_THREAD)),
    };
    for (let first = 0; first < records.length && !audience.signal.aborted; first += size) {
      const group = records.slice(first, first + size);
      const lineups = group.flatMap(({ setting }) => setting.lineups);
      for await (const chunk of playBatch(
        { ...batch, settings, lineups },
        listedSeeds([...seeds]),
        audience,
      )) {
        for (const { seed, games } of chunk) {
          for (const [index, record] of group.entries()) {
            const played = games.slice(index * own.length, (index + 1) * own.length);
            record.add(seed, played);
            listener.onSeed(record.setting, played);
          }
        }
      }
    }
  }
}
