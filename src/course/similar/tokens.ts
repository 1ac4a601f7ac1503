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

function mix(hash: number, value: number, prime = 0x9e3779b1): number {
  const mixed = Math.imul(hash ^ value, prime);
  return mixed ^ (mixed >>> 15);
}

function hashOf(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** Reads at most `most` tokens. */
export function tokenize(text: string, syntax: Syntax, most: number): Tokens {
  const kinds: number[] = [];
  const gaps: number[] = [];
  const lines: number[] = [];
  const lastSeen = new Map<string, number>();
  let [line, lineEnd] = [1, text.indexOf('\n')];
  let [sum, spelling, previous] = [0, 0, ''];
  for (const match of text.matchAll(syntax.pattern)) {
    const [spelt, passedOver, string, number, word] = match;
    if (passedOver !== undefined || LAYOUT.has(spelt) || syntax.fillers.has(spelt)) continue;
    if (kinds.length === most) break;
    while (lineEnd >= 0 && lineEnd < match.index)
      [line, lineEnd] = [line + 1, text.indexOf('\n', lineEnd + 1)];
    const isMember = previous === '.' || previous === '->';
    const isName = word !== undefined && (isMember || !syntax.keywords.has(word));
    const kind = hashOf(
      isName ? 'name' : string ? 'string' : number ? 'number' : (word ?? spelt.slice(0, 2)),
    );
    // Renaming changes every name, but not where the same one comes again.
    const key = isName ? (isMember ? `.${word}` : word) : string?.slice(1, -1).concat('"');
    gaps.push(key === undefined ? Infinity : kinds.length - (lastSeen.get(key) ?? -Infinity));
    if (key !== undefined) lastSeen.set(key, kinds.length);
    kinds.push(kind);
    lines.push(line);
    sum = (sum + kind) | 0;
    spelling = mix(spelling, hashOf(spelt));
    previous = spelt;
  }
  return {
    lines: Uint32Array.from(lines),
    runs: hashRuns(kinds, gaps),
    sum,
    spelling,
    isCut: kinds.length === most,
  };
}

/** The hashes have 52 bits, since with 32 the millions of runs in a class would meet by chance. */
function hashRuns(kinds: readonly number[], gaps: readonly number[]): Float64Array {
  const runs = new Float64Array(kinds.length);
  for (let start = 0; start + RUN <= kinds.length; start++) {
    let low = 1;
    let high = 2;
    for (let offset = 0; offset < RUN; offset++) {
      const gap = gaps[start + offset]!;
      const value = kinds[start + offset]! + (gap <= offset ? gap : 0);
      low = mix(low, value);
      high = mix(high, value, 0x85ebca6b);
    }
    runs[start] = (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
  }
  return runs;
}
