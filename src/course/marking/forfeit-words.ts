import { plural, printable, printableLines } from '../../core/text.ts';
import type { ForfeitStatus } from '../../referee/forfeit.ts';
import { ownSeat, type TestGame } from './measures.ts';
import type { MarkingTest } from './tests.ts';

const FORFEITS_SHOWN = 3;
const FORFEIT_WORDS: Readonly<Record<ForfeitStatus, string>> = {
  timeout: 'ran out of time (timeout)',
  crash: 'crashed or exited (crash)',
  illegal: 'gave answers that were refused (illegal)',
  memory: 'ran out of memory (memory)',
  resigned: 'gave up (resigned)',
};

export const SECRET_LOG = 'The seeds of this test are secret, so what the bot wrote is not shown.';

export function countForfeits(forfeits: readonly TestGame[]): string[] {
  return Object.entries(FORFEIT_WORDS).flatMap(([status, words]) => {
    const count = forfeits.filter((game) => ownSeat(game).status === status).length;
    return count > 0 ? `In ${plural(count, 'game')} the bot ${words}.` : [];
  });
}

/** The first of each cause. */
export function examplesOf(forfeits: readonly TestGame[]): TestGame[] {
  const byCause = new Map(forfeits.toReversed().map((game) => [ownSeat(game).error, game]));
  return forfeits.filter((game) => byCause.get(ownSeat(game).error) === game).slice(0, FORFEITS_SHOWN);
}

export function describeExamples(test: MarkingTest, forfeits: readonly TestGame[]): string[] {
  if (forfeits.length === 0) return [];
  // A bot can put what it saw of a secret world into its log, its answers and so the referee's errors.
  if (!test.isOpen && test.visibility !== 'hidden') return [SECRET_LOG];
  return examplesOf(forfeits).flatMap((game) => {
    const { turn, error = '', sent, stderr } = ownSeat(game);
    return [
      `\n${nameOfGame(test, game)}, turn ${turn}: ${printable(error)}`,
      ...(sent === undefined ? [] : [`It sent: ${printable(sent)}`]),
      ...(stderr ? [`The end of its stderr:\n${printableLines(stderr).trimEnd()}`] : []),
    ];
  });
}

export function nameOfGame({ setup }: MarkingTest, { seat, result }: TestGame): string {
  const { seats } = setup.game;
  return `Seed ${result.seed}${seats.length > 1 ? ` as ${seats[seat]!.name}` : ''}`;
}
