import type { PreparedBot } from '../../programs/prepare.ts';
import type { Replay } from '../../referee/replay.ts';
import type { GameResult } from '../../referee/results.ts';
import type { PackedSetup } from '../../referee/setup.ts';

/** Who sits where in one game: by seat, an index into the plan's bots. */
export type Lineup = readonly number[];

/** What to do with each seed of a batch. It is plain JSON, so that it can go to a thread. */
export interface BatchPlan {
  readonly setup: PackedSetup;
  readonly bots: readonly PreparedBot[];
  /** Each seed is played once by each. */
  readonly lineups: readonly Lineup[];
  readonly timeLimitMs?: number;
  readonly salt?: string;
  /** Asks for par, with this much time for each seed. */
  readonly parTimeMs?: number;
  /** What to bring back besides scores. Less is faster. A forfeited game's result always comes. */
  readonly keep: { readonly results?: boolean; readonly replays?: boolean; readonly logs?: boolean };
}

export interface PlayedGame {
  /** An index into its chunk's seeds, among which one may stand twice. */
  readonly seedIndex: number;
  /** An index into the plan's lineups. */
  readonly lineup: number;
  readonly result: GameResult;
  readonly replay?: Replay;
  readonly logs?: Replay['logs'];
  /** The best game known on this seed. */
  readonly parReplay?: Replay;
}

/** Some neighbouring seeds of a batch, played. */
export interface Chunk {
  readonly seeds: BigInt64Array;
  /** By seed, then lineup, then seat. */
  readonly scores: Float64Array;
  readonly games: readonly PlayedGame[];
}

/** The scores on one of a chunk's seeds, by lineup and seat. */
export function scoresOn(chunk: Chunk, seedIndex: number, lineups: readonly Lineup[]): number[][] {
  let next = seedIndex * lineups.length * lineups[0]!.length;
  return lineups.map((lineup) => lineup.map(() => chunk.scores[next++]!));
}

/** The first bot in `seat` and the others after it; with `swap`, also the other way round. */
export function lineupsFor(seatCount: number, seat: number, swap: boolean): Lineup[] {
  const straight = Array.from({ length: seatCount }, (_, index) => (index - seat + seatCount) % seatCount);
  return swap ? [straight, straight.toReversed()] : [straight];
}
