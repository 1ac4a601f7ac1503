import type { Game } from '../../core/game.ts';
import type { Params } from '../../core/params.ts';
import { type Endings, orderedEndings } from '../../referee/endings.ts';
import { estimateOf } from '../../referee/estimate.ts';
import { fewestPairsOn } from '../../referee/sequential-test.ts';
import type { Estimate } from '../../referee/tally.ts';
import { differenceOf } from './difference.ts';
import type { SweepPlay } from './play-sweep.ts';
import { haveOnlyForfeited, keysWithoutEffect, type SettingRecord } from './record.ts';

interface SettingFigures {
  readonly name: string;
  readonly bot: string;
  readonly params: Params;
  readonly seeds: number;
  readonly games: number;
  readonly mean: number | null;
  readonly forfeits: number;
  readonly endings: Endings;
  /** The endings that are failures in the seat where it had them, such as a Detector's misses. */
  readonly failures: Endings;
}

/** On the seeds of the search. */
export interface SettingRow extends SettingFigures {
  /** Its mean less the best's, on the seeds that both played. */
  readonly gap: number | null;
  readonly droppedAfter: number | null;
  readonly yardstick: boolean;
  /** The name of an earlier row that had the same results in every game. */
  readonly sameAs: string | null;
}

/** On the fresh seeds. */
export interface Finalist extends SettingFigures, Estimate {}

export interface Findings {
  readonly measure: 'score' | 'points';
  readonly better: 'high' | 'low';
  /** The best first. */
  readonly settings: readonly SettingRow[];
  /** The rest is null where the search did not come to an end, or all that it saw were forfeits. */
  readonly best: Finalist | null;
  readonly runnerUp: Finalist | null;
  readonly verdict: 'best' | 'runnerUp' | 'undecided' | null;
  /** The best less the runner-up, on the fresh seeds. */
  readonly difference: Estimate | null;
  /** Nothing is dropped, and no verdict is given, before this many seeds. */
  readonly fewestSeeds: number;
  /** Whether all settings but the yardsticks had the same results in every game. */
  readonly identical: boolean;
  readonly keysWithoutEffect: readonly string[];
}

/** What a sweep has shown so far. */
export function findingsOf({ sweep, search, records, finalists }: SweepPlay): Findings {
  const { measure } = sweep;
  const { game } = sweep.batch.setup;
  const ranking = search.ranking();
  const contenders = ranking.filter(({ isYardstick }) => !isYardstick);
  const firstAlike = new Map(ranking.toReversed().map((record) => [record.fingerprint, record]));
  const rowOf = (record: SettingRecord): SettingRow => {
    const alike = firstAlike.get(record.fingerprint)!;
    return {
      ...figuresOf(game, record),
      gap: differenceOf(record.values, contenders[0]!.values, measure).mean,
      droppedAfter: search.dropped.get(record) ?? null,
      yardstick: record.isYardstick,
      sameAs: alike !== record && record.values.length > 0 ? alike.setting.name : null,
    };
  };
  const [best = null, runnerUp = null] = finalists.map((record) => ({
    ...figuresOf(game, record),
    ...estimateOf(record.tally, measure.scale),
  }));
  const difference = best && differenceOf(finalists[0]!.values, finalists[1]!.values, measure);
  const havePlayed = !haveOnlyForfeited(records);
  return {
    measure: measure.name,
    better: measure.better,
    settings: ranking.map(rowOf),
    best,
    runnerUp,
    verdict: difference && (difference.lead === 0 ? 'undecided' : difference.lead > 0 ? 'best' : 'runnerUp'),
    difference: difference && { mean: difference.mean, ci95: difference.interval },
    fewestSeeds: fewestPairsOn(measure.scale),
    identical: havePlayed && new Set(contenders.map(({ fingerprint }) => fingerprint)).size === 1,
    keysWithoutEffect: havePlayed ? keysWithoutEffect(records, sweep.varied) : [],
  };
}

function figuresOf(
  game: Game,
  { setting: { name, bot, params }, figures, tally }: SettingRecord,
): SettingFigures {
  const failures = new Map<string, number>();
  for (const [seat, facts] of game.seats.entries()) {
    for (const [ending, count] of figures.seatEndings[seat]!)
      if (facts.failures?.includes(ending)) failures.set(ending, (failures.get(ending) ?? 0) + count);
  }
  return {
    name,
    bot,
    params,
    seeds: tally.count,
    games: figures.scores.count,
    mean: tally.mean,
    forfeits: figures.forfeits,
    endings: orderedEndings(game, figures.endings),
    failures: Object.fromEntries(failures),
  };
}
