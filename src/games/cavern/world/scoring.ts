import type { Layout } from '../schemas.ts';
import { surveyOf } from './network.ts';

// The arithmetic keeps the order of Cornell's engine, as a rounding can change a score by one.

export const MAX_FIND_STEPS = 100_000;
export const MAX_MULTIPLIER = 1.3;

export function multiplierFor(steps: number, minFind: number): number {
  if (steps <= minFind) return MAX_MULTIPLIER;
  const excess = (steps - minFind) / minFind;
  return Math.max(1, MAX_MULTIPLIER - (excess / 3) * (MAX_MULTIPLIER - 1));
}

export function budgetOf(scram: Layout): number {
  return Math.trunc(surveyOf(scram).cheapest + (0.3 * 16 * scram.tiles.length) / 2);
}

export function scoreOf(multiplier: number, gold: number): number {
  return Math.trunc(multiplier * gold);
}
