import type { Reviewer } from '../../core/review.ts';
import { formatChance, formatNumber } from '../../core/text.ts';

const decimalsFor = (value: number): number => (Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 1 ? 1 : 2);

/** An expected score. */
export function formatValue({ unit }: Reviewer, value: number): string {
  return unit === 'chance' ? formatChance(value) : formatNumber(value, decimalsFor(value));
}

/** With its unit, as in "41% of a win" or "2.5 probes". */
export function formatLoss({ unit }: Reviewer, loss: number): string {
  if (unit === 'chance' && loss <= 1) return `${formatNumber(100 * loss, loss < 0.1 ? 1 : 0)}% of a win`;
  const figure = formatNumber(loss, decimalsFor(loss));
  return `${figure} ${unit === 'chance' ? 'win' : unit}${figure === '1' ? '' : 's'}`;
}
