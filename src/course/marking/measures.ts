import { InputError, quote, unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { GameResult, SeatResult } from '../../referee/results.ts';
import type { Figures } from '../../referee/scoreboard.ts';

/** One game of a test, and where the submission sat in it. */
export interface TestGame {
  readonly seat: number;
  readonly result: GameResult;
}

/** What a test's thresholds apply to: the mean of some figure. */
export interface Measure {
  readonly label: string;
  readonly needsBothSeats?: boolean;
  /** `figures` are the submission's, over all of `games`. Null where there is no fair mean. */
  meanOf(figures: Figures<unknown>, games: readonly TestGame[], isLowerBetter: boolean): number | null;
}

export const ownSeat = ({ seat, result }: TestGame): SeatResult => result.seats[seat]!;

export function findMeasure(game: Game, name: string): Measure {
  const stat = name.match(/^stats\.(.+)/i)?.[1];
  if (stat)
    return {
      label: `mean ${stat}`,
      meanOf: (_, games, isLowerBetter) => meanOfStat(games, stat, isLowerBetter),
    };
  switch (name.toLowerCase()) {
    case 'score':
      return { label: 'mean score', meanOf: ({ scores }) => scores.mean };
    case 'finished':
      return {
        label: 'share of games without a forfeit',
        meanOf: ({ scores, forfeits }) => (scores.count - forfeits) / scores.count,
      };
    case 'points':
      if (game.seats.length === 1)
        throw new InputError(`${game.id} has one seat, so there are no match points`);
      return {
        label: 'share of the match points',
        needsBothSeats: true,
        meanOf: ({ share }) => share.mean,
      };
    default:
      throw unknownChoice('measure', name, ['score', 'finished', 'points', 'stats.NAME']);
  }
}

function meanOfStat(games: readonly TestGame[], name: string, isLowerBetter: boolean): number | null {
  const values = games.map((game) => statOf(ownSeat(game), name));
  // A missing figure must not help: as 0 it would, where lower is better.
  if (isLowerBetter && values.includes(null)) return null;
  return values.reduce((sum: number, value) => sum + (value ?? 0), 0) / values.length;
}

function statOf({ status, stats }: SeatResult, name: string): number | null {
  if (status !== 'ok') return null;
  const key = Object.keys(stats).find((known) => known.toLowerCase() === name.toLowerCase());
  if (key === undefined) throw unknownChoice('stat', name, Object.keys(stats));
  const value = stats[key];
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (value === null) return null;
  throw new InputError(`the stat ${quote(name)} is no number`);
}
