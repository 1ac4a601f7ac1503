// From a test's games to its one figure: the mean, the worst seed or the median seed.

import { fullPoints, isLowerBetter, pointsFor } from './credit.ts';
import type { TestGame } from './measures.ts';
import type { MarkingTest } from './tests.ts';

interface Ranked {
  readonly games: readonly TestGame[];
  /** Infinitely bad where the games give none. */
  readonly value: number;
}

export function labelOf({ measure, of }: MarkingTest): string {
  return of === 'mean' ? measure.label : `${measure.noun ?? measure.label} on the ${of} seed`;
}

/** `games` are all the test's games, seed by seed. Null where there is no fair figure. */
export function figureOf(test: MarkingTest, games: readonly TestGame[]): number | null {
  if (test.of === 'mean') return test.measure.meanOf(games, test);
  const values = worstFirst(test, games, test.seats.length).map(({ value }) => value);
  const middle = (values.length - 1) / 2;
  const value =
    test.of === 'worst' ? values[0]! : (values[Math.floor(middle)]! + values[Math.ceil(middle)]!) / 2;
  return Number.isFinite(value) ? value : null;
}

/** Those that would not earn all the points if the others were like them, the worst first. */
export function weakGames(test: MarkingTest, games: readonly TestGame[]): TestGame[] {
  return worstFirst(test, games, test.measure.needsBothSeats ? test.seats.length : 1)
    .filter(({ value }) => pointsFor(test, value) < fullPoints(test))
    .flatMap((group) => group.games);
}

function worstFirst(test: MarkingTest, all: readonly TestGame[], groupSize: number): Ranked[] {
  const direction = isLowerBetter(test) ? -1 : 1;
  return Array.from({ length: all.length / groupSize }, (_, index) => {
    const games = all.slice(index * groupSize, (index + 1) * groupSize);
    return { games, value: test.measure.meanOf(games, test) ?? -direction * Infinity };
  }).sort((a, b) => (a.value === b.value ? 0 : direction * (a.value - b.value)));
}
