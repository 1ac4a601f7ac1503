// From a test's figure to its points.

import { InputError, quote } from '../../core/errors.ts';
import { formatNumber, plural } from '../../core/text.ts';
import type { RubricTest, Threshold } from './rubric.ts';

type Credit = Pick<RubricTest, 'thresholds' | 'credit'>;

/** A figure that misses a threshold only by rounding meets it. */
const ROUNDING = 1e-9;
/** As many as gradebooks keep. */
const LINEAR_DECIMALS = 2;

export const fullPoints = ({ thresholds }: Credit): number =>
  Math.max(...thresholds.map(({ points }) => points));

export const isLowerBetter = ({ thresholds }: Credit): boolean => thresholds[0]!.atMost !== undefined;

export const boundOf = ({ atLeast, atMost }: Threshold): number => atLeast ?? atMost!;

const meets = (value: number, { atLeast = -Infinity, atMost = Infinity }: Threshold): boolean =>
  value >= atLeast - ROUNDING && value <= atMost + ROUNDING;

function easiestFirst(test: Credit): Threshold[] {
  const direction = isLowerBetter(test) ? -1 : 1;
  return test.thresholds.toSorted((a, b) => direction * (boundOf(a) - boundOf(b)));
}

/** The first that gives fewer points than an easier one, and so can never count. */
export function idleThreshold(test: Credit): Threshold | undefined {
  const steps = easiestFirst(test);
  return steps.find((step, index) => steps.slice(0, index).some(({ points }) => points > step.points));
}

export function pointsFor(test: Credit, value: number): number {
  const met = Math.max(
    0,
    ...test.thresholds.filter((step) => meets(value, step)).map(({ points }) => points),
  );
  if (test.credit !== 'linear') return met;
  const steps = easiestFirst(test);
  const next = steps.findIndex((step) => !meets(value, step));
  if (next < 1) return met;
  const [from, to] = [steps[next - 1]!, steps[next]!];
  const way = (value - boundOf(from)) / (boundOf(to) - boundOf(from));
  const points = Number((from.points + way * (to.points - from.points)).toFixed(LINEAR_DECIMALS));
  return Math.min(Math.max(points, from.points), to.points);
}

export function describeCredit(test: Credit, value: number): string[] {
  const lines = test.thresholds.map((step) => {
    const bound = `${isLowerBetter(test) ? 'at most' : 'at least'} ${formatNumber(boundOf(step), 6)}`;
    return `  ${bound} for ${plural(step.points, 'point')}: ${meets(value, step) ? 'met' : 'not met'}`;
  });
  const between = `  Between two of these the points rise evenly, which gives ${formatNumber(pointsFor(test, value))}.`;
  return test.credit === 'linear' ? [...lines, between] : lines;
}

export function checkLinearCredit(test: RubricTest): void {
  const steps = easiestFirst(test);
  if (steps.length < 2) {
    throw new InputError(
      `linear credit gives points between thresholds, so ${quote(test.name)} needs two; the first may have 0 points`,
    );
  }
  const rises = (step: Threshold, before: Threshold): boolean =>
    boundOf(step) !== boundOf(before) && step.points >= before.points;
  if (!steps.slice(1).every((step, index) => rises(step, steps[index]!))) {
    throw new InputError(
      `for linear credit the thresholds of ${quote(test.name)} must differ, and a harder one must not give fewer points`,
    );
  }
}
