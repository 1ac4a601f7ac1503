import { formatNumber, shortened } from '../../core/text.ts';
import type { Reporter } from '../reporter.ts';

export const CAUSE_LENGTH = 300;

/** A warning, if most of a class failed in one way. `causes` has one for each who handed in, or undefined. */
export function commonFailure(causes: readonly (string | undefined)[]): string | undefined {
  const alike = new Map<string, string[]>();
  for (const cause of causes.flatMap((one) => (one === undefined ? [] : shortened(one, CAUSE_LENGTH)))) {
    // File names and line numbers differ from student to student.
    const kind = cause.replace(/, only .*|[^\s"]+\.\w{1,4}\b|\d+/g, '');
    if (!alike.has(kind)) alike.set(kind, []);
    alike.get(kind)!.push(cause);
  }
  const most = [...alike.values()].find(({ length }) => length > 1 && 2 * length > causes.length);
  if (!most) return undefined;
  const share = `${formatNumber(most.length)} of ${formatNumber(causes.length)} submissions`;
  return `Warning: ${share} failed in the same way. The cause is then seldom the students, so check the game, the kit and this machine before you use the results. One of them: ${most[0]}`;
}

export function tellCommonFailure(causes: readonly (string | undefined)[], { say }: Reporter): void {
  const warning = commonFailure(causes);
  if (warning !== undefined) say(warning);
}
