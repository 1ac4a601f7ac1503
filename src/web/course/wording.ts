import type { RoundRow } from '../../server/messages.ts';

export const roundName = ({ number, isFinal }: Pick<RoundRow, 'number' | 'isFinal'>): string =>
  isFinal ? `Round ${number}, a final` : `Round ${number}`;

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** As in "in 3 days". It is rounded towards now, so that it never promises more time than there is. */
export function fromNow(time: number): string {
  const ms = time - Date.now();
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ms) >= 2 * length) ?? UNITS[2];
  const count = Math.trunc(ms / size);
  if (count === 0) return ms > 0 ? 'in under a minute' : 'just now';
  return new Intl.RelativeTimeFormat('en').format(count, unit);
}
