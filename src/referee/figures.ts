import { formatNumber } from '../core/text.ts';
import { scaleOf } from './scale.ts';
import type { Setup } from './setup.ts';
import type { Interval } from './tally.ts';

/** A mean, with as many decimals as its size deserves. */
export function formatMean(value: number | null): string {
  if (value === null) return '-';
  const size = Math.abs(value);
  if (size >= 1000) return formatNumber(value, 1);
  return formatNumber(value, size >= 10 ? 2 : 4);
}

export function formatInterval(interval: Interval | null): string {
  return interval ? interval.map(formatMean).join(' to ') : '-';
}

/** Rounded down, so that only the whole is shown as 100%. */
export function formatShare(share: number): string {
  return `${(Math.floor(share * 1000 + 1e-9) / 10).toFixed(1)}%`;
}

export function formatScore({ game, options }: Setup, score: number): string {
  return game.formatScore?.(score, options) ?? formatNumber(score);
}

/** Where the seat's worst score is shown as something other than its number, a mean still takes the number. */
export function standIn(setup: Setup, seat: number): string {
  const { low, high } = scaleOf(setup, seat);
  const worst = setup.game.seats[seat]!.better === 'high' ? low : high;
  const [shown, counted] = [formatScore(setup, worst), formatNumber(worst)];
  return shown === counted ? '' : `; a mean counts ${shown} as ${counted}`;
}
