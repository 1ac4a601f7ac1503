import type { Failure } from '../../programs/blame.ts';
import { lastWordsOf } from '../../programs/last-words.ts';
import type { SeatResult } from '../../referee/results.ts';
import type { Grade } from './gradescope.ts';

/** The reason, and the compiler's first error. */
export function causeOfFailure({ reason, output = '' }: Failure): string {
  const lines = output.split('\n').filter((line) => line.trim() !== '');
  const first = lines.find((line) => /\berror\b/i.test(line)) ?? lines[0];
  return first === undefined ? reason : `${reason}: ${first.trim()}`;
}

/** The referee's error, and the line of stderr that says most. */
export function causeOfForfeit({
  status,
  error,
  stderr,
}: Pick<SeatResult, 'status' | 'error' | 'stderr'>): string {
  return [error ?? status, lastWordsOf(stderr)].filter(Boolean).join(': ');
}

/** That of the first forfeit, for one who forfeited every game. */
export function causeOfForfeits({ marks }: Grade): string | undefined {
  if (marks.some(({ games, forfeits }) => games > forfeits)) return undefined;
  const first = marks.find(({ firstForfeit }) => firstForfeit)?.firstForfeit;
  return first && causeOfForfeit(first);
}
