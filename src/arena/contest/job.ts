import type { PreparedBot } from '../../programs/prepare.ts';
import type { GameResult } from '../../referee/results.ts';
import type { PackedSetup } from '../../referee/setup.ts';

export interface Player {
  readonly name: string;
  readonly bot: PreparedBot;
}

/** One game that counts for a rank or a mark. */
export interface GameJob {
  readonly setup: PackedSetup;
  readonly seed: string;
  readonly salt: string;
  /** Null for the game's own clock. */
  readonly timeLimitMs: number | null;
  /** By seat. */
  readonly players: readonly Player[];
}

/** Plain JSON, so that it can come from another thread or another machine. */
export interface RecordedGame {
  readonly result: GameResult;
  /** The replay file, gzipped, in base 64. */
  readonly replay: string;
  /** Whether this is the second try, after one that timed out. */
  readonly wasRetried: boolean;
}
