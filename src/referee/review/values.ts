import type { Reviewer } from '../../core/review.ts';
import { formatChance, formatNumber, plural } from '../../core/text.ts';
import type { Grade } from './review.ts';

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

/** As in "1 blunder, 2 mistakes". Undefined if no decision was as bad as an inaccuracy. */
export function formatVerdicts({
  blunder,
  mistake,
  inaccuracy,
}: Readonly<Record<Grade, number>>): string | undefined {
  const counts = [
    blunder > 0 && plural(blunder, 'blunder'),
    mistake > 0 && plural(mistake, 'mistake'),
    inaccuracy > 0 && plural(inaccuracy, 'inaccuracy', 'inaccuracies'),
  ];
  return counts.filter(Boolean).join(', ') || undefined;
}
