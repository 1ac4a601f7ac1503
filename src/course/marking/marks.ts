import { formatNumber, plural } from '../../core/text.ts';
import { tellsOfAMissingLibrary } from '../../programs/last-words.ts';
import type { SeatResult } from '../../referee/results.ts';
import { describeCredit, fullPoints, pointsFor } from './credit.ts';
import { figureOf, labelOf, weakGames } from './figure.ts';
import { countForfeits, describeExamples, examplesOf } from './forfeit-words.ts';
import { ownSeat, type TestGame } from './measures.ts';
import type { MarkingTest } from './tests.ts';

export interface Mark {
  readonly test: MarkingTest;
  /** The test's figure, where there is one. */
  readonly value: number | null;
  readonly points: number;
  readonly games: number;
  /** How many more the deadline left no time for. */
  readonly unplayed?: number;
  readonly forfeits: number;
  readonly firstForfeit?: SeatResult;
  /** In any of its forfeits. */
  readonly missesALibrary: boolean;
  /** Why the opponent forfeited, for each game in which it did. Those points are not the student's doing. */
  readonly opponentForfeits?: readonly string[];
  /** How the points came about, with no seed and none of the bot's words. */
  readonly verdict: readonly string[];
  /** How often the games without a forfeit of its own ended in each way. */
  readonly endings: ReadonlyMap<string, number>;
  /** Of an open test only: a few of its forfeits, or else of the games that cost it points. */
  readonly examples: readonly TestGame[];
  /** For whoever the test's visibility lets in. */
  readonly output: string;
}

const WEAK_GAMES_SHOWN = 3;

export const gamesIn = ({ seeds, seats }: MarkingTest): number => seeds.length * seats.length;

export const gamesInAll = (tests: readonly MarkingTest[]): number =>
  tests.reduce((sum, test) => sum + gamesIn(test), 0);

export function unplayedMark(test: MarkingTest, reason: string, games: readonly TestGame[] = []): Mark {
  return markOf(test, games, null, [reason]);
}

/** `games` are all the test's games, seed by seed. */
export function markGames(test: MarkingTest, games: readonly TestGame[]): Mark {
  const value = figureOf(test, games);
  if (value === null)
    return unplayedMark(test, `There is no ${labelOf(test)}, as not every game gave one.`, games);
  const figure = `The ${labelOf(test)} is ${formatNumber(value, 4)}, over ${plural(games.length, 'game')}.`;
  const mark = markOf(test, games, value, [figure, ...describeCredit(test, value)]);
  if (!test.isOpen || mark.points === fullPoints(test) || mark.examples.length > 0) return mark;
  return { ...mark, examples: weakGames(test, games).slice(0, WEAK_GAMES_SHOWN) };
}

/** `games` have gaps. As those count as forfeits, the mark is what the bot has made sure of. */
export function markCutShort(test: MarkingTest, games: readonly (TestGame | undefined)[]): Mark {
  const played = games.filter((game) => game !== undefined);
  const unplayed = gamesIn(test) - played.length;
  if (played.length === 0)
    return { ...unplayedMark(test, 'Not played, as the deadline came first.'), unplayed };
  const { setup, seeds, seats } = test;
  const state = setup.game.start(setup.options, seeds[0]!, setup.map?.value);
  const standIn = (seed: bigint, seat: number): TestGame => {
    const { ending, scores } = state.forfeit(seat);
    const results = scores.map(
      (score, at): SeatResult => ({
        bot: '',
        status: at === seat ? 'timeout' : 'ok',
        score,
        ms: 0,
        stats: {},
      }),
    );
    return { seat, isUnplayed: true, result: { seed: String(seed), turns: 0, ending, seats: results } };
  };
  const filled = seeds.flatMap((seed, place) =>
    seats.map((seat, leg) => games[place * seats.length + leg] ?? standIn(seed, seat)),
  );
  const value = figureOf(test, filled);
  const lack = `The deadline came with ${formatNumber(unplayed)} of ${plural(filled.length, 'game')} not played.`;
  const figure = `Counting those as lost, the ${labelOf(test)} is ${value === null ? 'unknown' : formatNumber(value, 4)}.`;
  const verdict = [`${lack} ${figure}`, ...(value === null ? [] : describeCredit(test, value))];
  return { ...markOf(test, played, value, verdict), unplayed };
}

function markOf(test: MarkingTest, games: readonly TestGame[], value: number | null, lines: string[]): Mark {
  const forfeits = games.filter((game) => ownSeat(game).status !== 'ok');
  const verdict = [...lines, ...countForfeits(forfeits)];
  const endings = new Map<string, number>();
  for (const { result } of games.filter((game) => ownSeat(game).status === 'ok'))
    endings.set(result.ending, (endings.get(result.ending) ?? 0) + 1);
  return {
    ...{ test, value, verdict, endings },
    points: value === null ? 0 : pointsFor(test, value),
    games: games.length,
    forfeits: forfeits.length,
    firstForfeit: forfeits[0] && ownSeat(forfeits[0]),
    missesALibrary: forfeits.some((game) => tellsOfAMissingLibrary(ownSeat(game).stderr)),
    opponentForfeits:
      value === null ? [] : games.flatMap(({ seat, result }) => result.seats[1 - seat]?.error ?? []),
    examples: test.isOpen ? examplesOf(forfeits) : [],
    output: [...verdict, ...describeExamples(test, forfeits)].join('\n'),
  };
}
