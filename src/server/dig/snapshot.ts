import type { DigTruth } from '../../games/dig/schemas.ts';

/** The live game as plain JSON. It holds the tunnel, so it is not for the players. */
export interface Snapshot {
  /** Counted from 1. */
  readonly game: number;
  /** By seat; null while a seat is empty. */
  readonly names: readonly (string | null)[];
  readonly truth: DigTruth;
  /** By seat, as they stood when the snapshot was taken. */
  readonly clocks: readonly ClockReading[];
  readonly result: Result | null;
}

export interface ClockReading {
  /** Null where there is no limit. */
  readonly leftMs: number | null;
  readonly isRunning: boolean;
}

export interface Result {
  readonly ending: string;
  /** Null is infinity. */
  readonly score: number | null;
  /** Who forfeited and why, if anyone did. */
  readonly reason?: string;
  /** There if this game completed a match. */
  readonly match?: MatchResult;
}

export interface MatchResult {
  readonly names: readonly [string, string];
  /** Each one's score as Detector. */
  readonly scores: readonly [number | null, number | null];
  /** Null for a tie. */
  readonly winner: string | null;
}
