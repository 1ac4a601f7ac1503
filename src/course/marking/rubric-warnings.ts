// Slips in a rubric that would give wrong marks. They are no errors, as the first release took them.

import { quote } from '../../core/errors.ts';
import { formatNumber, lostLetterWarnings, plural } from '../../core/text.ts';
import { boundOf, idleThreshold, isLowerBetter } from './credit.ts';
import { adviceOnShares, goesAboveOne } from './measures.ts';
import type { Rubric } from './rubric.ts';
import type { MarkingTest } from './tests.ts';

/** A limit below this was likely meant in seconds. */
const SHORTEST_LIKELY_MS = 100;

/** What the teacher should hear of the rubric and its maps, each once. */
export function rubricWarnings(rubric: Rubric, tests: readonly MarkingTest[]): string[] {
  const ofTests = tests.flatMap((test) =>
    [tooHigh(test), addedUp(test)].flatMap((slip) =>
      slip ? `${rubric.path}: ${quote(test.name)} ${slip}` : [],
    ),
  );
  const limit = [rubric, ...rubric.tests].find(
    ({ timeLimit }) => timeLimit && timeLimit < SHORTEST_LIKELY_MS,
  )?.timeLimit;
  const ofTime = limit
    ? [
        `${rubric.path}: "timeLimit" is in milliseconds, so ${limit} is very short. For ${plural(limit, 'second')}, write ${1000 * limit}`,
      ]
    : [];
  const ofMaps = new Set(tests.flatMap(({ setup }) => setup.map?.warnings ?? []));
  return [...lostLetterWarnings(rubric.path, { ...rubric, path: '' }), ...ofTests, ...ofTime, ...ofMaps];
}

function tooHigh(test: MarkingTest): string | undefined {
  const { measure, thresholds } = test;
  if (measure.aboveOne && goesAboveOne(test))
    return `has a threshold above 1, but ${adviceOnShares(measure)}`;
  const highest = measure.highest?.(test) ?? Infinity;
  if (thresholds.every((step) => boundOf(step) <= highest)) return undefined;
  const effect = isLowerBetter(test) ? 'every bot meets it' : 'no bot can meet it';
  const advice = highest === 1 ? '; write 90% as 0.9' : '';
  return `has a threshold above the highest score, which is ${formatNumber(highest)}, so ${effect}${advice}`;
}

function addedUp(test: MarkingTest): string | undefined {
  const step = idleThreshold(test);
  if (!step) return undefined;
  const slip = `gives only ${plural(step.points, 'point')} at ${formatNumber(boundOf(step), 6)}, which is less than at an easier threshold`;
  return `${slip}. Points do not add up, so give each threshold its whole sum`;
}
