import { InputError, quote, unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { type GameResult, matchPoints, type SeatResult } from '../../referee/results.ts';

/** One game of a test, and where the submission sat in it. */
export interface TestGame {
  readonly seat: number;
  readonly result: GameResult;
}

/** What a test's thresholds apply to: the mean of some figure. */
export interface Measure {
  readonly label: string;
  readonly needsBothSeats?: boolean;
  /** `games` are one seed's, by seat. Null is a figure that the game did not give. */
  figures(games: readonly TestGame[]): (number | null)[];
}

export const ownSeat = ({ seat, result }: TestGame): SeatResult => result.seats[seat]!;

export function findMeasure(game: Game, name: string): Measure {
  const each = (figure: (seat: SeatResult) => number | null) => (games: readonly TestGame[]) =>
    games.map(ownSeat).map(figure);
  const stat = name.match(/^stats\.(.+)/i)?.[1];
  if (stat) return { label: `mean ${stat}`, figures: each((seat) => statOf(seat, stat)) };
  switch (name.toLowerCase()) {
    case 'score':
      return { label: 'mean score', figures: each(({ score }) => score) };
    case 'finished':
      return {
        label: 'share of games without a forfeit',
        figures: each(({ status }) => Number(status === 'ok')),
      };
    case 'points':
      if (game.seats.length === 1)
        throw new InputError(`${game.id} has one seat, so there are no match points`);
      return {
        label: 'share of the match points',
        needsBothSeats: true,
        figures: (games) => [pointsOf(game, games)],
      };
    default:
      throw unknownChoice('measure', name, ['score', 'finished', 'points', 'stats.NAME']);
  }
}

function pointsOf(game: Game, games: readonly TestGame[]): number {
  const [straight, swapped] = games.map(({ result }) => result.seats.map(({ score }) => score));
  const [own, other] = matchPoints(game, straight!, swapped)!;
  return own / (own + other);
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
