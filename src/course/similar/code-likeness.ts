import { type CommonFile, discount } from './discount.ts';
import { findPassages, type Passage } from './passages.ts';
import { indexRuns, type RunIndex } from './run-index.ts';
import type { Code } from './source-code.ts';
import { RUN } from './tokens.ts';

/** About ten lines. Two who changed one line of the starter in the same way share all their own code. */
export const FEWEST_OWN_TOKENS = 80;

/** Bots are numbered with the students first, and then the built-in ones. */
interface CodeLikeness {
  /** The share of the smaller bot's own code that the other has too. */
  between(a: number, b: number): number;
  passages(a: number, b: number): Passage[];
  /** By bot: its tokens, after the discount. */
  readonly own: readonly number[];
  readonly common: readonly CommonFile[];
}

export function compareCode(
  students: readonly Code[],
  builtIns: readonly Code[],
  starters: readonly Code[],
): CodeLikeness {
  const codes = [...students, ...builtIns, ...starters];
  const index = indexRuns(codes);
  const { weights, common } = discount(codes, index, students.length, students.length + builtIns.length);
  const matched = weights.map((own, bot) => matchedByEach(bot, own, index));
  const own = matched.map((row, bot) => row[bot]!);
  const sideOf = (bot: number) => ({ code: codes[bot]!, weights: weights[bot]! });
  return {
    // The lesser of the two, or a line that one of them repeats would count each time.
    between: (a, b) =>
      Math.min(matched[a]![b]!, matched[b]![a]!) / Math.max(FEWEST_OWN_TOKENS, Math.min(own[a]!, own[b]!)),
    passages: (a, b) => findPassages(sideOf(a), sideOf(b)),
    own,
    common,
  };
}

/** By other bot: how many of this one's own tokens lie in a run that the other has. For itself it is all. */
function matchedByEach(bot: number, weights: Float32Array, { ids, holders }: RunIndex): Float64Array {
  const before = new Float64Array(weights.length + 1);
  for (let token = 0; token < weights.length; token++) before[token + 1] = before[token]! + weights[token]!;
  const matched = new Float64Array(ids.length);
  const countedUpTo = new Int32Array(ids.length);
  const runs = ids[bot]!;
  for (let start = 0; start < runs.length; start++) {
    const end = start + RUN;
    if (runs[start]! < 0 || before[end] === before[start]) continue;
    for (const other of holders[runs[start]!]!) {
      matched[other]! += before[end]! - before[Math.max(start, countedUpTo[other]!)]!;
      countedUpTo[other] = end;
    }
  }
  matched[bot] = before.at(-1)!;
  return matched;
}
