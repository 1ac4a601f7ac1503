// What `karst similar` finds, as plain data that the terminal, the page and JSON only lay out.

import type { Passage } from './passages.ts';

export const CAUTION =
  'A high figure is a reason to look, and no proof. People who follow the same lecture or the same ' +
  'well-known method can write and play alike, and nothing here says who had it first.';

export const MEANINGS = {
  code:
    "the share of the smaller bot's own code that the other has too, with names, comments, the starter " +
    'and what much of the class has taken out',
  play: 'how often the two choose alike in the same position where bots usually differ: 0 is like any two bots, and 1 is always',
} as const;

export interface SimilarPair {
  readonly a: string;
  /** A built-in bot is always this one. */
  readonly b: string;
  readonly code: number;
  readonly play: number;
  /** The longest first. Null for the later pairs of a very long list. */
  readonly passages: readonly Passage[] | null;
}

export interface ComparedEntrant {
  readonly name: string;
  readonly builtIn: boolean;
  /** What is left of its code after the discount. */
  readonly ownTokens: number;
  /** The games that it played, forfeits included. */
  readonly games: number;
  /** What limits the comparison, such as that it did not build. */
  readonly notes: readonly string[];
}

export interface Findings {
  readonly game: string;
  /** Most alike first. */
  readonly pairs: readonly SimilarPair[];
  /** Three or more entrants who are linked by high figures. */
  readonly groups: readonly (readonly string[])[];
  readonly entrants: readonly ComparedEntrant[];
  /** Files that count for little because many have their code, though it is in no starter that Karst knows. */
  readonly common: readonly { readonly file: string; readonly entrants: readonly string[] }[];
  /** None if no games were played. */
  readonly seeds: readonly string[];
  readonly caution: string;
}

/** A built-in bot is called so, since a student may have a name like its. */
export function labelsOf({ entrants }: Findings): (name: string) => string {
  const builtIns = new Set(entrants.filter(({ builtIn }) => builtIn).map(({ name }) => name));
  return (name) => (builtIns.has(name) ? `${name} (built-in)` : name);
}
