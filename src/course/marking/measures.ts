import { parShareOf, shareOf } from '../../arena/par.ts';
import { InputError, quote, unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { meanOf } from '../../core/playouts.ts';
import type { GameResult, SeatResult } from '../../referee/results.ts';
import { type Figures, Scoreboard, scoredOf } from '../../referee/scoreboard.ts';
import { boundOf, isLowerBetter } from './credit.ts';
import { FORFEIT_ENDINGS, findEnding } from './endings.ts';
import type { MarkingTest } from './tests.ts';

/** One game of a test, and where the submission sat in it. */
export interface TestGame {
  readonly seat: number;
  readonly result: GameResult;
  /** It stands in, as a forfeit, for a game that the deadline left no time for. */
  readonly isUnplayed?: boolean;
}

/** A figure that games give. */
export interface Measure {
  /** For its mean, and for what one seed gives. */
  readonly label: string;
  readonly noun?: string;
  readonly needsBothSeats?: boolean;
  readonly needsPar?: boolean;
  /** For a share: what a threshold above 1 gets, as it was meant in per cent. The first release took some of those. */
  readonly aboveOne?: 'error' | 'warning';
  /** For the score: the most that the game allows in this test, if there is such a limit. */
  highest?(test: MarkingTest): number | undefined;
  /** `games` go seed by seed. Null where there is no fair mean. */
  meanOf(games: readonly TestGame[], test: MarkingTest): number | null;
}

export const ownSeat = ({ seat, result }: TestGame): SeatResult => result.seats[seat]!;

export const goesAboveOne = ({ thresholds }: Pick<MarkingTest, 'thresholds'>): boolean =>
  thresholds.some((step) => boundOf(step) > 1);

export const adviceOnShares = ({ label }: Measure): string =>
  `the ${label} runs from 0 to 1, so write 90% as 0.9`;

const MEASURES = ['score', 'finished', 'points', 'par', 'ending.NAME', 'stats.NAME'];

export function findMeasure(game: Game, name: string): Measure {
  const stat = name.match(/^stats\.(.+)/i)?.[1];
  if (stat)
    return { label: `mean ${stat}`, noun: stat, meanOf: (games, test) => meanOfStat(games, stat, test) };
  const named = name.match(/^endings?\.(.+)/i)?.[1];
  if (named) {
    const ending = findEnding(game, named);
    return {
      label: `share of games with the ending ${ending}`,
      aboveOne: 'error',
      meanOf: (games, test) => meanOf(games.map((one) => Number(countsAs(ending, one, isLowerBetter(test))))),
    };
  }
  switch (name.toLowerCase()) {
    case 'score':
      return {
        label: 'mean score',
        noun: 'score',
        highest: ({ setup: { game, options, map }, seats }) => {
          const limits = seats.map((seat) => game.scoreRange?.(options, seat, map?.value).max);
          return limits.every((limit) => limit !== undefined) ? Math.max(...limits) : undefined;
        },
        meanOf: (games, test) => figuresOf(games, test).scores.mean,
      };
    case 'finished':
      return {
        label: 'share of games without a forfeit',
        aboveOne: 'warning',
        meanOf: (games) => meanOf(games.map((one) => Number(ownSeat(one).status === 'ok'))),
      };
    case 'points':
      if (game.seats.length === 1)
        throw new InputError(`${game.id} has one seat, so there are no match points`);
      return {
        label: 'share of the match points',
        needsBothSeats: true,
        aboveOne: 'warning',
        meanOf: (games, test) => figuresOf(games, test).share.mean,
      };
    case 'par':
      if (!game.par) throw new InputError(`${game.id} has no par`);
      return {
        label: 'mean share of par',
        noun: 'share of par',
        needsPar: true,
        aboveOne: 'error',
        meanOf: (games, test) => meanOf(games.map((one) => shareOfPar(one, test))),
      };
    default:
      throw unknownChoice('measure', name, MEASURES);
  }
}

/** The submission's, over whole seeds or in one game. */
function figuresOf(games: readonly TestGame[], { setup, seats }: MarkingTest): Figures<unknown> {
  const board = new Scoreboard<'submission' | 'opponent'>(setup.game);
  for (let index = 0; index < games.length; index += seats.length) {
    const { seat: own, result } = games[index]!;
    const sides = setup.game.seats.map((_, seat) => (seat === own ? 'submission' : 'opponent'));
    const swapped = seats.length > 1 ? games[index + 1] : undefined;
    board.add(result.seed, sides, scoredOf(result), swapped && scoredOf(swapped.result));
  }
  return board.of('submission');
}

/** A forfeit counts against whoever forfeits. Otherwise a bot that crashes at once would "never die". */
function countsAs(ending: string, game: TestGame, isBad: boolean): boolean {
  const { status } = ownSeat(game);
  if (game.isUnplayed) return isBad;
  if (FORFEIT_ENDINGS.includes(ending)) return status !== 'ok' && [status, 'forfeit'].includes(ending);
  if (status !== 'ok') return isBad;
  if (game.result.seats.some((seat) => seat.status !== 'ok')) return !isBad;
  return game.result.ending.toLowerCase() === ending;
}

/** A bot that beats an unproven par gets all of it, and raises nobody else's. */
function shareOfPar(game: TestGame, { setup, pars }: MarkingTest): number {
  const seat = ownSeat(game);
  if (seat.status !== 'ok') return 0;
  const stats = { ...seat.stats, par: pars![game.result.seed]! };
  return Math.min(1, shareOf(parShareOf(setup.game, { ...seat, stats })!));
}

function meanOfStat(games: readonly TestGame[], name: string, test: MarkingTest): number | null {
  const values = games.map((game) => statOf(ownSeat(game), name));
  // A missing figure must not help: as 0 it would, where lower is better.
  if (isLowerBetter(test) && values.includes(null)) return null;
  return meanOf(values.map((value) => value ?? 0));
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
