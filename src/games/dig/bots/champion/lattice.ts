import type { Random } from '../../../../core/random.ts';

export type Pattern = (x: number, y: number) => boolean;

/** One vertex in `period`, spread as evenly as can be. Every vertex is as likely to be among them. */
export function latticePattern(period: number, random: Random): Pattern {
  const steps = Array.from({ length: period - 1 }, (_, index) => index + 1);
  // The square of the distance between two nearest points. It is 0 if some columns would have none.
  const spreadOf = (step: number): number =>
    Math.min(
      ...steps.map((y) => {
        const x = (step * y) % period;
        return x === 0 ? 0 : y ** 2 + Math.min(x, period - x) ** 2;
      }),
    );
  const spreads = steps.map(spreadOf);
  const widest = Math.max(...spreads);
  const step = random.pick(steps.filter((_, index) => spreads[index] === widest));
  const offset = random.int(period);
  return (x, y) => (x + step * y) % period === offset;
}
