import { shortened } from '../../core/text.ts';
import { type Code, type CodeFile, fileAt } from './source-code.ts';
import { RUN } from './tokens.ts';

const MOST_PASSAGES = 12;
const MOST_ROWS = 80;
const LINE_LENGTH = 200;
/** Of the places where one run stands. It keeps a file of one line repeated from taking quadratic time. */
const PLACES_TRIED = 8;
/** A match goes on after an edit of so many tokens. */
const LONGEST_EDIT = 30;
const FEWEST_TOKENS = RUN;

export interface Place {
  readonly file: string;
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface ShownLine {
  readonly number: number;
  readonly text: string;
  /** False for a comment, an edit, or the starter's code. */
  readonly isMatch: boolean;
}

export interface Passage {
  readonly a: Place;
  readonly b: Place;
  /** How much of it counts. */
  readonly tokens: number;
  /** Its first lines side by side, with those that match in one row. */
  readonly rows: readonly (readonly [ShownLine | null, ShownLine | null])[];
  readonly isCut: boolean;
}

interface Side {
  readonly code: Code;
  readonly weights: Float32Array;
}

/** Matching tokens of two files, in rising order on both sides. */
interface Chain {
  readonly files: readonly [CodeFile, CodeFile];
  readonly pairs: (readonly [number, number])[];
  tokens: number;
}

/** The longest first. */
export function findPassages(a: Side, b: Side): Passage[] {
  const chains: Chain[] = [];
  for (const [from, to, length] of matches(a.code.runs, b.code.runs)) {
    const files = [fileAt(a.code, from), fileAt(b.code, to)] as const;
    const last = chains.at(-1);
    const [endA, endB] = last?.pairs.at(-1) ?? [-Infinity, -Infinity];
    const isNear = from - endA <= LONGEST_EDIT && to - endB <= LONGEST_EDIT && to - endB > -RUN;
    const goesOn = last && isNear && files.every((file, side) => file === last.files[side]);
    const chain: Chain = goesOn ? last : { files, pairs: [], tokens: 0 };
    for (let offset = goesOn ? Math.max(0, endB - to + 1) : 0; offset < length; offset++) {
      const weight = Math.min(a.weights[from + offset]!, b.weights[to + offset]!);
      if (weight > 0) chain.pairs.push([from + offset, to + offset]);
      chain.tokens += weight;
    }
    if (!goesOn && chain.tokens > 0) chains.push(chain);
  }
  return chains
    .sort((one, other) => other.tokens - one.tokens)
    .filter(({ tokens }, rank) => rank < MOST_PASSAGES && (rank === 0 || tokens >= FEWEST_TOKENS))
    .map(passageOf);
}

/** Stretches of tokens that are alike, which do not overlap in `a`. */
function* matches(a: Float64Array, b: Float64Array): Generator<[from: number, to: number, length: number]> {
  const places = new Map<number, number[]>();
  for (const [at, run] of b.entries()) {
    const known = places.get(run);
    if (!known && run !== 0) places.set(run, [at]);
    else if (known && known.length < PLACES_TRIED) known.push(at);
  }
  for (let from = 0; from < a.length; ) {
    let [best, most] = [0, 0];
    for (const to of places.get(a[from]!) ?? []) {
      let count = 1;
      while (a[from + count] && a[from + count] === b[to + count]) count++;
      if (count > most) [best, most] = [to, count];
    }
    if (most > 0) yield [from, best, most + RUN - 1];
    from += most > 0 ? most + RUN - 1 : 1;
  }
}

function passageOf({ files, pairs, tokens }: Chain): Passage {
  const linePairs = pairs.map((pair) => files.map(({ lines, start }, side) => lines[pair[side]! - start]!));
  const [a, b] = [columnOf(files[0], linePairs, 0), columnOf(files[1], linePairs, 1)];
  const rows: [ShownLine | null, ShownLine | null][] = [];
  let [left, right] = [a.place.firstLine, b.place.firstLine];
  for (const [toLeft = 0, toRight = 0] of [...linePairs, [a.place.lastLine + 1, b.place.lastLine + 1]]) {
    if (toLeft < left || toRight < right) continue;
    while ((left < toLeft || right < toRight) && rows.length <= MOST_ROWS)
      rows.push([left < toLeft ? a.line(left++) : null, right < toRight ? b.line(right++) : null]);
    if (left <= a.place.lastLine && rows.length <= MOST_ROWS) rows.push([a.line(left++), b.line(right++)]);
  }
  const isCut = rows.length > MOST_ROWS;
  return { a: a.place, b: b.place, tokens: Math.round(tokens), rows: rows.slice(0, MOST_ROWS), isCut };
}

function columnOf({ name, text }: CodeFile, linePairs: readonly number[][], side: number) {
  const matching = new Set(linePairs.map((pair) => pair[side]!));
  const numbers = [...matching].sort((one, other) => one - other);
  const place: Place = { file: name, firstLine: numbers[0]!, lastLine: numbers.at(-1)! };
  const lines = text.split('\n', place.firstLine + MOST_ROWS);
  const line = (number: number): ShownLine => ({
    number,
    text: shortened((lines[number - 1] ?? '').trimEnd(), LINE_LENGTH).replaceAll('\t', '    '),
    isMatch: matching.has(number),
  });
  return { place, line };
}
