import { BlockSearch } from './blocks.ts';
import type { Evidence } from './evidence.ts';
import { findJoinings, type Joining } from './joinings.ts';
import type { Network } from './streets.ts';

const FAR = 30_000;

/** What is left to find out: the gaps between the known pieces. */
export interface Gaps {
  readonly network: Network;
  /** The loose ends, two for each piece. */
  readonly ends: readonly number[];
  /** From each end to every vertex, without passing another end. */
  readonly distances: readonly Int16Array[];
  /** None if the pieces are too many to work with. */
  readonly joinings: readonly Joining[];
}

const MAX_PASSES = 4;
const MAX_ENDS = 300;

/**
 * Rules out the edges that no tunnel within the length limit can use. `work` bounds the effort; with less of it,
 * fewer edges are ruled out, but never a wrong one.
 */
export function deduce(evidence: Evidence, work: number): Gaps {
  const { size } = evidence.streets;
  for (let pass = 1; ; pass++) {
    const ends = evidence.pieces().flat();
    if (ends.length === 0) evidence.ruleOut(evidence.unknownEdges());
    const network = evidence.unknown();
    if (ends.length === 0 || ends.length > MAX_ENDS || ends.length * network.to.length > work) {
      return { network, ends, distances: [], joinings: [] };
    }
    const isEnd = new Uint8Array(size);
    for (const end of ends) isEnd[end] = 1;
    const distances = ends.map((end) => distancesFrom(end, network, isEnd));
    const between = distances.map((row) => ends.map((end) => row[end]!));
    const { likeliest, longestGap } = findJoinings(between, evidence.budget, work / (16 * ends.length));
    const gaps = { network, ends, distances, joinings: likeliest };
    const unusable = pass === MAX_PASSES ? [] : unusableEdges(evidence, gaps, longestGap, isEnd, work);
    if (unusable.length === 0) return gaps;
    evidence.ruleOut(unusable);
  }
}

function distancesFrom(start: number, { first, to }: Network, isEnd: Uint8Array): Int16Array {
  const distances = new Int16Array(isEnd.length).fill(FAR);
  distances[start] = 0;
  const queue = [start];
  for (const vertex of queue) {
    for (let arc = first[vertex]!; arc < first[vertex + 1]!; arc++) {
      const next = to[arc]!;
      if (distances[next] !== FAR) continue;
      distances[next] = distances[vertex]! + 1;
      if (!isEnd[next]) queue.push(next);
    }
  }
  return distances;
}

function unusableEdges(
  evidence: Evidence,
  { network, ends, distances }: Gaps,
  longestGap: readonly (readonly number[])[],
  isEnd: Uint8Array,
  work: number,
): number[] {
  const { tails, heads, size } = evidence.streets;
  const blocks = new BlockSearch(network);
  let unused = evidence.unknownEdges();
  let workLeft = work;
  for (const [a, start] of ends.entries()) {
    for (const [b, goal] of ends.entries()) {
      const longest = longestGap[a]![b]!;
      if (b <= a || longest < 0 || unused.length === 0) continue;
      workLeft -= size;
      if (workLeft < 0) return [];
      const [fromStart, toGoal] = [distances[a]!, distances[b]!];
      blocks.clear();
      for (let vertex = 0; vertex < size; vertex++) {
        if (!isEnd[vertex] && fromStart[vertex]! + toGoal[vertex]! <= longest) blocks.region.add(vertex);
      }
      blocks.region.add(start);
      blocks.region.add(goal);
      blocks.goals.add(goal);
      const passable = new Uint8Array(size);
      passable[start] = 1;
      blocks.from(start, (_cycles, from, to) => {
        for (let place = from; place < to; place++) passable[blocks.stack[place]!] = 1;
      });
      const fits = (tail: number, head: number): boolean =>
        passable[tail]! + passable[head]! === 2 && fromStart[tail]! + 1 + toGoal[head]! <= longest;
      unused = unused.filter(
        (edge) => !fits(tails[edge]!, heads[edge]!) && !fits(heads[edge]!, tails[edge]!),
      );
    }
  }
  return unused;
}
