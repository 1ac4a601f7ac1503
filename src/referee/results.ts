import type { Stats } from '../core/game.ts';
import type { Clock } from './clock.ts';
import type { ForfeitStatus } from './forfeit.ts';
import type { Match } from './match.ts';
import type { Review } from './review/review.ts';
import type { Seat } from './seat.ts';

export interface ParFigures {
  readonly best: number;
  readonly bound: number;
}

export interface SeatResult {
  readonly bot: string;
  /** A loss by the rules is `ok`. */
  readonly status: 'ok' | ForfeitStatus;
  readonly score: number;
  /** Thinking time. */
  readonly ms: number;
  /** The game's own figures, and `par` where it was asked for. */
  readonly stats: Readonly<Record<string, Stats[string] | ParFigures>>;
  /** Where it was asked for. */
  readonly review?: Review;
  /** The rest is there after a forfeit. */
  readonly error?: string;
  readonly turn?: number;
  readonly sent?: string;
  readonly stderr?: string;
}

export interface GameResult {
  readonly seed: string;
  readonly turns: number;
  readonly ending: string;
  readonly seats: readonly SeatResult[];
}

export function resultOf(match: Match, seats: readonly Seat[], clocks: readonly Clock[]): GameResult {
  const { ending, scores, stats, forfeit } = match.outcome!;
  return {
    seed: String(match.seed),
    turns: match.actions.length,
    ending,
    seats: seats.map((seat, index): SeatResult => {
      const result = {
        bot: seat.name,
        status: 'ok',
        score: scores[index]!,
        ms: Math.round(clocks[index]!.totalMs * 1000) / 1000,
        stats: stats[index] ?? {},
      } as const;
      if (forfeit?.seat !== index) return result;
      const { seat: _, ...cause } = forfeit;
      const stderr = seat.stderr?.();
      return { ...result, ...cause, ...(stderr && { stderr }) };
    }),
  };
}
