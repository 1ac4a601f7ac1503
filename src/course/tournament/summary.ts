import type { OptionValues } from '../../core/options.ts';
import type { Failure } from '../../programs/blame.ts';
import type { Fate } from '../../referee/fate.ts';
import type { SeatResult } from '../../referee/results.ts';
import type { MatchRecord } from '../../referee/scoreboard.ts';
import type { Estimate } from '../../referee/tally.ts';
import type { Conditions } from './terms.ts';

/** A tournament as it stands. This is the document that `--json` prints. */
export interface TournamentSummary extends Conditions {
  readonly karst: string;
  /** The versions of Karst that played its games, and so whose built-in bots did. */
  readonly playedBy: readonly string[];
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: OptionValues;
  /** How many were played. */
  readonly games: number;
  readonly planned: number;
  readonly stage: Stage;
  readonly seedCount: number;
  /** SHA-256 of the salt and then the seeds, a line each. */
  readonly hash: string;
  /** Both are null until the last game is played. */
  readonly salt: string | null;
  readonly seeds: readonly string[] | null;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** Two-seat games: one cell for each entrant and each opponent that it has met. */
  readonly cross?: readonly CrossCell[];
  readonly failed: readonly ({ readonly entrant: string } & Failure)[];
}

/** How far the last run has come, or came before it was stopped. In an `empty` one too few can play for any game. */
export type Stage = 'building' | 'playing' | 'final' | 'empty';

/** Its mean is of the scores or, with two seats, of the points of a match, from 0 to 1. */
export interface Standing extends Estimate, Partial<MatchFigures> {
  /** Equal results share a rank. */
  readonly rank: number;
  readonly entrant: string;
  readonly builtIn: boolean;
  readonly games: number;
  readonly forfeits: number;
  /** How often its games ended in each way. Its own forfeits go by their status. */
  readonly endings: Readonly<Record<string, number>>;
  /** Whether its submission changed or came after the seeds were revealed. Every row of a summary has it. */
  readonly changedAfterReveal?: boolean;
}

/** What a two-seat game adds to a standing. */
export interface MatchFigures extends MatchRecord {
  readonly points: number;
  readonly rating: number;
  /** The mean score in each seat. */
  readonly seatMeans: readonly (number | null)[];
}

export interface CrossCell extends MatchRecord {
  readonly entrant: string;
  readonly opponent: string;
}

export interface GameRow {
  /** What `--export` takes. */
  readonly id: number;
  /** The seed's place in the list, from 1. */
  readonly round: number;
  /** Null until the seeds are revealed. */
  readonly seed: string | null;
  readonly turns: number;
  readonly ending: string;
  readonly seats: readonly Pick<SeatResult, 'bot' | 'status' | 'score'>[];
}

export interface GameInPlay {
  /** The seed's place in the list, from 1. */
  readonly round: number;
  /** By seat. */
  readonly names: readonly string[];
}

export interface GameFilter {
  /** How it went for `entrant`. */
  readonly fate?: Fate;
  readonly entrant?: string;
  readonly opponent?: string;
  readonly offset?: number;
  readonly limit?: number;
}
