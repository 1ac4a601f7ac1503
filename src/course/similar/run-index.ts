import type { Code } from './source-code.ts';

/** Who has each run that more than one has. */
export interface RunIndex {
  /** By code and token: the number of the run that begins there, or -1 if nobody else has it. */
  readonly ids: readonly Int32Array[];
  /** By that number. */
  readonly holders: readonly (readonly number[])[];
}

/** It sorts, since a Map of all the runs of a large class would take gigabytes. */
export function indexRuns(codes: readonly Code[]): RunIndex {
  const all = new Float64Array(codes.reduce((sum, { runs }) => sum + runs.length, 0));
  let length = 0;
  for (const { runs } of codes) {
    let last = 0;
    for (const run of runs.toSorted()) {
      if (run !== last) all[length++] = run;
      last = run;
    }
  }
  const sorted = all.subarray(0, length).sort();
  const repeated = sorted.filter((run, at) => run === sorted[at + 1] && run !== sorted[at - 1]);
  const holders = Array.from(repeated, (): number[] => []);
  const ids = codes.map(({ runs }, holder) => {
    const found = new Int32Array(runs.length);
    for (let token = 0; token < runs.length; token++) {
      const id = placeOf(runs[token]!, repeated);
      found[token] = id;
      if (id >= 0 && holders[id]!.at(-1) !== holder) holders[id]!.push(holder);
    }
    return found;
  });
  return { ids, holders };
}

function placeOf(run: number, sorted: Float64Array): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < run) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === run ? low : -1;
}
