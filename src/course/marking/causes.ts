import type { Failure } from '../../programs/blame.ts';
import { lastWordsOf } from '../../programs/last-words.ts';
import type { Grade } from './gradescope.ts';
import type { Mark } from './marks.ts';

/** The reason, and the compiler's first error. */
export function causeOfFailure({ reason, output = '' }: Failure): string {
  const lines = output.split('\n').filter((line) => line.trim() !== '');
  const first = lines.find((line) => /\berror\b/i.test(line)) ?? lines[0];
  return first === undefined ? reason : `${reason}: ${first.trim()}`;
}

/** For one who forfeited every game: the first error, and the last line of stderr. */
export function causeOfForfeits({ marks }: Grade): string | undefined {
  if (marks.some(({ games, forfeits }: Mark) => games > forfeits)) return undefined;
  const first = marks.find(({ firstForfeit }) => firstForfeit)?.firstForfeit;
  if (!first) return undefined;
  const lastLine = lastWordsOf(first.stderr);
  return [first.error ?? first.status, ...(lastLine ? [lastLine] : [])].join(': ');
}
