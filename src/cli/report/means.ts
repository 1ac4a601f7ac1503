// How `run`, `compare` and `sweep` word a mean.

import type { Game } from '../../core/game.ts';
import { formatInterval, formatMean } from '../../referee/figures.ts';
import type { Estimate } from '../../referee/tally.ts';

export function formatEstimate({ mean, ci95 }: Estimate): string {
  return formatMean(mean) + (ci95 ? ` (95%: ${formatInterval(ci95)})` : '');
}

/** As in ", as detector against champion". Empty in a game for one. Points are of both seats. */
export function seatingText(
  { seats }: Game,
  measure: 'score' | 'points',
  seat: number,
  opponent: string,
): string {
  if (seats.length === 1) return '';
  return `, ${measure === 'points' ? 'in both seats' : `as ${seats[seat]!.name}`} against ${opponent}`;
}
