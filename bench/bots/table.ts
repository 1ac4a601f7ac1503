import { estimateOf } from '../../src/referee/estimate.ts';
import { type Scale, SHARES } from '../../src/referee/scale.ts';
import { Tally } from '../../src/referee/tally.ts';

/** Past every seed that a champion was tuned on. */
export const FIRST_SEED = 5_000_001;

export const seedsOf = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => FIRST_SEED + index);

export const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

export function printHead(...titles: string[]): void {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

/** What some work gave, and the CPU time in ms that it took. */
export function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** The mean of values from 0 to 1 as a percentage, with its 95% interval. */
export function shareOf(values: readonly number[]): string {
  return described(values, SHARES, (value) => `${(100 * value).toFixed(1)}%`);
}

export function meanWithInterval(values: readonly number[], digits = 1): string {
  return described(values, { low: Infinity, high: -Infinity, isOpen: true }, (value) =>
    value.toFixed(digits),
  );
}

function described(values: readonly number[], scale: Scale, format: (value: number) => string): string {
  const tally = new Tally();
  for (const value of values) tally.add(value);
  const { mean, ci95 } = estimateOf(tally, scale);
  return `${format(mean!)}${ci95 ? ` (${ci95.map(format).join(' to ')})` : ''}`;
}
