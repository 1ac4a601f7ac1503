import type { VNode } from 'preact';
import { formatInterval } from '../../referee/figures.ts';
import type { Estimate, Interval } from '../../referee/tally.ts';

/** A scale that holds all of these. */
export function rangeOf(estimates: readonly Estimate[]): Interval {
  const values = estimates.flatMap(({ mean, ci95 }) => ci95 ?? mean ?? []);
  return [Math.min(...values), Math.max(...values)];
}

/** A mean as a dot on its 95% interval, with the interval's figures. */
export function IntervalBar({ mean, ci95, range }: Estimate & { readonly range: Interval }): VNode {
  const [low, high] = range;
  const place = (value: number): string =>
    `${high > low ? 4 + 92 * Math.min(1, Math.max(0, (value - low) / (high - low))) : 50}%`;
  return (
    <div class="interval">
      <svg width="100%" height="12" stroke-linecap="round" aria-hidden="true">
        <line x1="4%" x2="96%" y1="6" y2="6" stroke="var(--edge)" />
        {ci95 && (
          <line x1={place(ci95[0])} x2={place(ci95[1])} y1="6" y2="6" stroke="#a87634" stroke-width="4" />
        )}
        {mean !== null && <circle cx={place(mean)} cy="6" r="4.5" fill="var(--gold)" />}
      </svg>
      <small class="dim">{formatInterval(ci95)}</small>
    </div>
  );
}
