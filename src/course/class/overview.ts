// What the teacher is told of a class before any game. No student is left out of a list.

import { listOf, quote } from '../../core/errors.ts';
import { lostLetterWarnings, plural } from '../../core/text.ts';
import { someNames } from '../reporter.ts';
import { BUILT, INSTALLED, REPORTS, type Unused } from '../submissions/sift.ts';
import type { ClassEntrant } from './class.ts';
import type { Matching } from './match.ts';
import type { Roster } from './roster.ts';

/** What cannot have been the bot is listed with the number of its owners, where there are more than this. */
const OWNERS_NAMED = 3;
const FILES_NAMED = 5;

export interface Leftovers {
  readonly name: string;
  readonly unused: readonly Unused[];
}

export const allNames = (names: readonly string[]): string =>
  listOf(
    names.map((name) => quote(name, 200)),
    'and',
  );

/** The first entrants are those of `matches`, in their order. */
export function describeClass(
  entrants: readonly ClassEntrant[],
  matching: Matching,
  roster?: Roster,
): string[] {
  const { matches, strays, doubled } = matching;
  const systems = [...new Set(matches.flatMap(({ handIn }) => handIn.system ?? []))];
  const namesOf = (test: (entrant: ClassEntrant) => boolean): string[] =>
    entrants.filter(test).map(({ name }) => name);
  const matchedOnlyBy = (what: 'id' | 'name'): string[] =>
    matches.flatMap(({ handIn, found }) =>
      found
        .filter(({ only }) => only === what)
        .map(({ student }) => (what === 'id' ? `${handIn.name} as ${student.name}` : student.name)),
    );
  const lists = {
    Late: namesOf(({ isLate }) => isLate),
    'Handed in nothing': namesOf(({ isMissing }) => isMissing),
    'Handed in nothing that Karst can run': namesOf(
      ({ isMissing, failure }) => !isMissing && failure !== undefined,
    ),
    'Handed in the starter with no change': namesOf(({ isUntouched }) => isUntouched === true),
    'Matching nobody on the roster': matches.flatMap(({ strangers }) => strangers),
    'Matched by id, though the names differ, as for a group': matchedOnlyBy('id'),
    'Counted for several students, whose ids are in its name': matches.flatMap(({ handIn, found, group }) =>
      found.length > 1 && !handIn.system && group === undefined
        ? `${handIn.name} for ${listOf(
            found.map(({ student }) => student.name),
            'and',
          )}`
        : [],
    ),
    'Matched by name alone': matchedOnlyBy('name'),
    'Handed in more than once, with a row for each': [...doubled].map(({ name }) => name),
  };
  const lines = Object.entries(lists).flatMap(([title, names]) =>
    names.length > 0 ? `${title}: ${allNames(names)}.` : [],
  );
  if (systems.length > 0 || roster) {
    const students = matches.reduce(
      (sum, { handIn, found }) => sum + Math.max(found.length, handIn.authors.length),
      0,
    );
    const source = systems.length > 0 ? `a download from ${listOf(systems, 'and')}` : 'a folder';
    const knowsLate = systems.every((one) => one === 'Canvas') || roster?.students[0]?.isLate !== undefined;
    const late = knowsLate ? '' : ' It does not say who is late.';
    const listed = roster ? ` The roster lists ${plural(roster.students.length, 'student')}.` : '';
    lines.unshift(
      `Read ${source}: ${plural(matches.length, 'submission')} by ${plural(students, 'student')}.${late}${listed}`,
    );
  }
  if (roster && matches.length > 0 && matches.every(({ found }) => found.length === 0))
    lines.unshift(
      `No submission matches anyone in ${roster.path}. Is it the roster for this class and assignment?`,
    );
  if (roster)
    lines.push(
      ...lostLetterWarnings(
        roster.path,
        roster.students.map(({ name, ids }) => [name, ids]),
      ),
    );
  if (strays.length > 0)
    lines.push(
      `Passed over, as no source file, folder or zip: ${someNames(strays.map(({ files }) => files.name))}.`,
    );
  return lines;
}

/** A line for each reason, with each file's name once. */
export function describeUnused(leftovers: readonly Leftovers[]): string[] {
  const reasons = new Map<string, Map<string, string[]>>();
  for (const { name: entrant, unused } of leftovers) {
    for (const why of new Set(unused.map((file) => file.why))) {
      const names = [...new Set(unused.filter((file) => file.why === why).map(({ name }) => quote(name)))];
      const more = names.length > FILES_NAMED ? [plural(names.length - FILES_NAMED, 'more file')] : [];
      const owners = reasons.get(why) ?? new Map<string, string[]>();
      reasons.set(why, owners);
      for (const name of [...names.slice(0, FILES_NAMED), ...more])
        owners.set(name, [...(owners.get(name) ?? []), entrant]);
    }
  }
  const whose = (owners: readonly string[], why: string): string => {
    if (leftovers.length === 1) return '';
    const isCounted = owners.length > OWNERS_NAMED && [REPORTS, INSTALLED, BUILT].includes(why);
    return ` of ${isCounted ? plural(owners.length, 'entrant') : allNames(owners)}`;
  };
  return [...reasons].map(
    ([why, owners]) =>
      `Not used, as ${why}: ${[...owners].map(([file, names]) => file + whose(names, why)).join('; ')}.`,
  );
}
