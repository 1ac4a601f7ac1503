// Which code is a student's own: neither the starter's nor what much of the class has.

import { basename } from 'node:path';
import { fewOf, rarity } from './rarity.ts';
import type { RunIndex } from './run-index.ts';
import type { Code, CodeFile } from './source-code.ts';
import { RUN } from './tokens.ts';

const FEWEST_WITH_A_LIBRARY = 3;
/** Less is an idiom, and not worth the teacher's time. */
const FEWEST_COMMON_TOKENS = 100;

/** A file that was largely discounted only because many have it, so that the teacher can judge that. */
export interface CommonFile {
  readonly file: string;
  readonly holders: number[];
}

interface Discount {
  /** By code and token: what it counts for, from 0 to 1. */
  readonly weights: readonly Float32Array[];
  readonly common: readonly CommonFile[];
}

/** `codes` are the students', the built-in bots' and the starters', in that order. The last get no weights. */
export function discount(codes: readonly Code[], index: RunIndex, students: number, bots: number): Discount {
  // Those who differ in nothing but names and order count as one, or a large ring would pass for the class.
  const sums = codes
    .slice(0, students)
    .map(({ files }) => files.reduce((all, { sum }) => (all + sum) | 0, 0));
  const unlike = (holders: readonly number[]): number =>
    new Set(holders.filter((holder) => holder < students).map((holder) => sums[holder])).size;
  const size = unlike(sums.flatMap((_, student) => (codes[student]!.files.length > 0 ? student : [])));
  const isGiven = index.holders.map((holders) => holders.at(-1)! >= bots);
  const worth = index.holders.map((holders) =>
    holders.length > fewOf(size) ? rarity(unlike(holders), size) : 1,
  );

  // A file that is the same word for word, among people whose other files differ, was handed out.
  for (const { file, holders } of sameFiles(codes.slice(0, students))) {
    const count = unlike(holders);
    if (count < FEWEST_WITH_A_LIBRARY || count <= Math.min(size / 2, fewOf(size))) continue;
    for (const id of index.ids[holders[0]!]!.subarray(file.start, file.start + file.runs.length))
      if (id >= 0) worth[id] = 0;
  }

  const common = new Map<string, number[]>();
  const weights = codes.slice(0, bots).map((code, holder) => {
    const ids = index.ids[holder]!;
    const written = weigh(code, ids, (id) => (isGiven[id] ? 0 : 1));
    const own = weigh(code, ids, (id) => (isGiven[id] ? 0 : worth[id]!));
    for (const file of holder < students ? code.files : []) {
      const [before, after] = [totalIn(written, file), totalIn(own, file)];
      if (before - after < Math.max(FEWEST_COMMON_TOKENS, before * 0.75)) continue;
      const name = basename(file.name);
      common.set(name, [...new Set(common.get(name)).add(holder)]);
    }
    return own;
  });
  return { weights, common: Array.from(common, ([file, holders]) => ({ file, holders })) };
}

/** A token counts for as much as the commonest run that it lies in. */
function weigh({ files }: Code, ids: Int32Array, worthOf: (id: number) => number): Float32Array {
  const weights = new Float32Array(ids.length).fill(1);
  for (const { start, runs, isGiven } of files)
    if (isGiven || runs.length < RUN) weights.fill(0, start, start + runs.length);
  for (let start = 0; start < ids.length; start++) {
    const worth = ids[start]! < 0 ? 1 : worthOf(ids[start]!);
    if (worth === 1) continue;
    for (let token = start; token < start + RUN; token++) weights[token] = Math.min(weights[token]!, worth);
  }
  return weights;
}

function totalIn(weights: Float32Array, { start, runs }: CodeFile): number {
  return weights.subarray(start, start + runs.length).reduce((sum, weight) => sum + weight, 0);
}

/** Each with the file as its first holder has it. */
function sameFiles(codes: readonly Code[]): Iterable<{ file: CodeFile; holders: number[] }> {
  const found = new Map<string, { file: CodeFile; holders: number[] }>();
  for (const [holder, { files }] of codes.entries()) {
    for (const file of files) {
      const key = `${file.spelling} ${basename(file.name)}`;
      if (!found.has(key)) found.set(key, { file, holders: [] });
      found.get(key)!.holders.push(holder);
    }
  }
  return found.values();
}
