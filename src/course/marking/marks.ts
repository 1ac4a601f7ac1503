import { formatNumber, plural, printable, printableLines } from '../../core/text.ts';
import type { ForfeitStatus } from '../../referee/forfeit.ts';
import type { SeatResult } from '../../referee/results.ts';
import { Scoreboard, scoredOf } from '../../referee/scoreboard.ts';
import { ownSeat, type TestGame } from './measures.ts';
import type { Threshold } from './rubric.ts';
import type { MarkingTest } from './tests.ts';

export interface Mark {
  readonly test: MarkingTest;
  /** The measure's mean, where there is one. */
  readonly value: number | null;
  readonly points: number;
  readonly games: number;
  readonly forfeits: number;
  readonly firstForfeit?: SeatResult;
  /** Why the opponent forfeited, for each game in which it did. Those points are not the student's doing. */
  readonly opponentForfeits?: readonly string[];
  /** For whoever the test's visibility lets in. */
  readonly output: string;
}

const FORFEITS_SHOWN = 3;
/** A mean that misses a threshold only by rounding meets it. */
const ROUNDING = 1e-9;
const FORFEIT_WORDS: Readonly<Record<ForfeitStatus, string>> = {
  timeout: 'ran out of time (timeout)',
  crash: 'crashed or exited (crash)',
  illegal: 'gave answers that were refused (illegal)',
  memory: 'ran out of memory (memory)',
  resigned: 'gave up (resigned)',
};

export const fullPoints = ({ thresholds }: MarkingTest): number =>
  Math.max(...thresholds.map(({ points }) => points));

export const isLowerBetter = ({ thresholds }: MarkingTest): boolean => thresholds[0]!.atMost !== undefined;

export function unplayedMark(test: MarkingTest, reason: string, games: readonly TestGame[] = []): Mark {
  const forfeits = forfeitsIn(games);
  return {
    test,
    value: null,
    points: 0,
    ...countsOf(games, forfeits),
    output: [reason, ...describeForfeits(test, forfeits)].join('\n'),
  };
}

/** `games` are all the test's games, seed by seed. */
export function markGames(test: MarkingTest, games: readonly TestGame[]): Mark {
  const { measure, seats, thresholds } = test;
  const board = new Scoreboard<'submission' | 'opponent'>(test.setup.game);
  const sides = test.setup.game.seats.map((_, seat) => (seat === seats[0] ? 'submission' : 'opponent'));
  test.seeds.forEach((seed, index) => {
    const [straight, swapped] = seats.map((_, leg) => scoredOf(games[index * seats.length + leg]!.result));
    board.add(seed, sides, straight!, swapped);
  });
  const value = measure.meanOf(board.of('submission'), games, isLowerBetter(test));
  if (value === null)
    return unplayedMark(test, `There is no ${measure.label}, as not every game gave one.`, games);
  const isMet = ({ atLeast = -Infinity, atMost = Infinity }: Threshold): boolean =>
    value >= atLeast - ROUNDING && value <= atMost + ROUNDING;
  const forfeits = forfeitsIn(games);
  const lines = [
    `The ${measure.label} is ${formatNumber(value, 4)}, over ${plural(games.length, 'game')}.`,
    ...thresholds.map((step) => {
      const bound =
        step.atLeast === undefined
          ? `at most ${formatNumber(step.atMost!, 6)}`
          : `at least ${formatNumber(step.atLeast, 6)}`;
      return `  ${bound} for ${plural(step.points, 'point')}: ${isMet(step) ? 'met' : 'not met'}`;
    }),
    ...describeForfeits(test, forfeits),
  ];
  const points = Math.max(0, ...thresholds.filter(isMet).map((step) => step.points));
  const opponentForfeits = games.flatMap(({ seat, result }) => result.seats[1 - seat]?.error ?? []);
  return { test, value, points, ...countsOf(games, forfeits), opponentForfeits, output: lines.join('\n') };
}

const countsOf = (games: readonly TestGame[], forfeits: readonly TestGame[]) => ({
  games: games.length,
  forfeits: forfeits.length,
  firstForfeit: forfeits[0] && ownSeat(forfeits[0]),
});

const forfeitsIn = (games: readonly TestGame[]): TestGame[] =>
  games.filter((game) => ownSeat(game).status !== 'ok');

function describeForfeits(test: MarkingTest, forfeits: readonly TestGame[]): string[] {
  if (forfeits.length === 0) return [];
  const counts = Object.entries(FORFEIT_WORDS).flatMap(([status, words]) => {
    const count = forfeits.filter((game) => ownSeat(game).status === status).length;
    return count > 0 ? `In ${plural(count, 'game')} the bot ${words}.` : [];
  });
  // A bot can put what it saw of a secret world into its log, its answers and so the referee's errors.
  if (!test.isOpen && test.visibility !== 'hidden') {
    return [...counts, 'The seeds of this test are secret, so what the bot wrote is not shown.'];
  }
  const byCause = new Map(forfeits.toReversed().map((game) => [ownSeat(game).error, game]));
  const examples = forfeits
    .filter((game) => byCause.get(ownSeat(game).error) === game)
    .slice(0, FORFEITS_SHOWN);
  return [...counts, ...examples.flatMap((game) => describeForfeit(test, game))];
}

function describeForfeit({ setup }: MarkingTest, game: TestGame): string[] {
  const { turn, error = '', sent, stderr } = ownSeat(game);
  const { seats } = setup.game;
  const seat = seats.length > 1 ? ` as ${seats[game.seat]!.name}` : '';
  return [
    `\nSeed ${game.result.seed}${seat}, turn ${turn}: ${printable(error)}`,
    ...(sent === undefined ? [] : [`It sent: ${printable(sent)}`]),
    ...(stderr ? [`The end of its stderr:\n${printableLines(stderr).trimEnd()}`] : []),
  ];
}
