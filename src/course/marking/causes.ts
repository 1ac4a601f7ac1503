import { formatNumber, plural, shortened } from '../../core/text.ts';
import type { Failure } from '../../programs/blame.ts';
import { lastWordsOf } from '../../programs/last-words.ts';
import type { SeatResult } from '../../referee/results.ts';
import { CAUSE_LENGTH } from '../class/common-failure.ts';
import type { Grade } from './gradescope.ts';
import type { Mark } from './marks.ts';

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
  return marks.some(({ games, forfeits }) => games > forfeits) ? undefined : firstCause(marks);
}

function firstCause(marks: readonly Mark[]): string | undefined {
  const first = marks.find(({ firstForfeit }) => firstForfeit)?.firstForfeit;
  return first && causeOfForfeit(first);
}

/** A line for each who forfeited a game. The teacher may know the cause for the machine's, where Karst cannot. */
export function describeForfeits(grades: ReadonlyMap<string, Grade>): string[] {
  return [...grades].flatMap(([name, { marks }]) => {
    const cause = firstCause(marks);
    if (cause === undefined) return [];
    const total = (key: 'games' | 'forfeits'): number => marks.reduce((sum, mark) => sum + mark[key], 0);
    const [games, forfeits] = [total('games'), total('forfeits')];
    const share = forfeits < games ? `${formatNumber(forfeits)} of ${plural(games, 'game')}` : 'every game';
    return `${name}: forfeited ${share}: ${shortened(cause, CAUSE_LENGTH)}`;
  });
}
