// What the terminal and the page of `karst similar` both say.

import { plural } from '../../core/text.ts';
import type { Findings } from '../../course/similar/findings.ts';
import type { Passage, Place } from '../../course/similar/passages.ts';

export const NO_PAIRS = 'No two are alike, beyond the starter and what much of the class shares.';
export const NO_PASSAGES =
  'No passage of their own code matches. If they play alike, one may be a translation.';
export const COMMON_ADVICE =
  'Many have the code of these files, so it counts for little or nothing. If it was not handed out, look at it.';

export const figure = (value: number): string => value.toFixed(2);

export function extentOf({ entrants, seeds }: Findings): string {
  const builtIns = entrants.filter(({ builtIn }) => builtIn).length;
  const how = seeds.length > 0 ? `by code, and by play on ${plural(seeds.length, 'seed')}` : 'by code alone';
  return `${plural(entrants.length - builtIns, 'entrant')} and ${plural(builtIns, 'built-in bot')}, compared ${how}`;
}

export function placeText({ file, firstLine, lastLine }: Place): string {
  return `${file}:${firstLine}${lastLine > firstLine ? `-${lastLine}` : ''}`;
}

/** Each side without the indent that all its lines have. */
export function unindented(rows: Passage['rows']): Passage['rows'] {
  const [left, right] = [0, 1].map((side) =>
    Math.min(...rows.map((row) => (row[side]?.text ? row[side].text.search(/[^ ]/) : Infinity))),
  );
  return rows.map(([a, b]) => [
    a && { ...a, text: a.text.slice(left) },
    b && { ...b, text: b.text.slice(right) },
  ]);
}

/** The entrants that have each note, so that one that applies to many is said once. */
export function entrantsByNote({ entrants }: Findings): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const { name, notes } of entrants)
    for (const note of notes) found.set(note, [...(found.get(note) ?? []), name]);
  return found;
}
