import type { RecordedGame } from '../../arena/contest/job.ts';
import { inLanes } from '../../arena/contest/lanes.ts';
import type { GameRunner } from '../../arena/contest/runner.ts';
import type { Entrant } from './entrants.ts';
import type { Terms } from './terms.ts';

/** A game of the schedule. */
export interface Fixture {
  readonly lineup: number;
  readonly round: number;
  /** By seat. */
  readonly names: readonly string[];
}

/** The games that are left to play, here or on other machines. */
export interface Schedule {
  readonly id: string;
  readonly terms: Terms;
  /** Those that were built, by name. */
  readonly entrants: ReadonlyMap<string, Entrant>;
  readonly fixtures: IterableIterator<Fixture>;
  /** To be called once for each fixture. */
  record(fixture: Fixture, played: RecordedGame): void;
}

export function playHere({ terms, entrants, fixtures, record }: Schedule, runner: GameRunner): Promise<void> {
  const { setup, salt, timeLimitMs, seeds } = terms;
  // One game more than there are threads, so that none idles while a result is stored.
  return inLanes(fixtures, runner.jobs + 1, async (fixture) => {
    const players = fixture.names.map((name) => ({ name, bot: entrants.get(name)!.bot! }));
    record(fixture, await runner.play({ setup, salt, timeLimitMs, seed: seeds[fixture.round]!, players }));
  });
}
