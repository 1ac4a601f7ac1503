import { hashText, joined, mix, mixAgain } from './quick-hash.ts';
import type { Syntax } from './syntax.ts';

/** So many tokens in a row must be alike to count as a match. */
export const RUN = 16;

/** A file without its names, comments and layout. */
export interface Tokens {
  /** By token, counted from 1. */
  readonly lines: Uint32Array;
  /** By token: the hash of the run that begins there, or 0 where the file ends too soon for one. */
  readonly runs: Float64Array;
  /** The same for files that have the same tokens, in whatever order. Those of several files add up. */
  readonly sum: number;
  /** The same for files that differ only in comments and layout. */
  readonly spelling: number;
  readonly isCut: boolean;
}

/** Whether these are there is a matter of style. */
const LAYOUT = new Set(['{', '}', ';', ',']);

/** Reads at most `most` tokens. */
export function tokenize(text: string, syntax: Syntax, most: number): Tokens {
  const kinds: number[] = [];
  const gaps: number[] = [];
  const lines: number[] = [];
  const lastSeen = new Map<string, number>();
  let [line, lineEnd] = [1, text.indexOf('\n')];
  let [sum, spelling, previous, isCut] = [0, 0, '', false];
  for (const match of text.matchAll(syntax.pattern)) {
    const [spelt, passedOver, string, number, word] = match;
    if (passedOver !== undefined || LAYOUT.has(spelt) || syntax.fillers.has(spelt)) continue;
    isCut = kinds.length === most;
    if (isCut) break;
    while (lineEnd >= 0 && lineEnd < match.index)
      [line, lineEnd] = [line + 1, text.indexOf('\n', lineEnd + 1)];
    const isMember = previous === '.' || previous === '->';
    const isName = word !== undefined && (isMember || !syntax.keywords.has(word));
    const kind = hashText(
      isName ? 'name' : string ? 'string' : number ? 'number' : (word ?? spelt.slice(0, 2)),
    );
    // Renaming changes every name, but not where the same one comes again.
    const key = isName ? (isMember ? `.${word}` : word) : string?.slice(1, -1).concat('"');
    gaps.push(key === undefined ? Infinity : kinds.length - (lastSeen.get(key) ?? -Infinity));
    if (key !== undefined) lastSeen.set(key, kinds.length);
    kinds.push(kind);
    lines.push(line);
    sum = (sum + kind) | 0;
    spelling = mix(spelling, hashText(spelt));
    previous = spelt;
  }
  return {
    lines: Uint32Array.from(lines),
    runs: hashRuns(kinds, gaps),
    sum,
    spelling,
    isCut,
  };
}

function hashRuns(kinds: readonly number[], gaps: readonly number[]): Float64Array {
  const runs = new Float64Array(kinds.length);
  for (let start = 0; start + RUN <= kinds.length; start++) {
    let low = 1;
    let high = 2;
    for (let offset = 0; offset < RUN; offset++) {
      const gap = gaps[start + offset]!;
      const value = kinds[start + offset]! + (gap <= offset ? gap : 0);
      low = mix(low, value);
      high = mixAgain(high, value);
    }
    runs[start] = joined(low, high);
  }
  return runs;
}
