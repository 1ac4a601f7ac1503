import { type Arc, PathSearch } from '../world/graph.ts';
import type { Effort } from './effort.ts';
import { solveExactly } from './exact/solve.ts';
import { type Haul, pairKey, type ScramProblem } from './scram-problem.ts';

const SHARES_OF_LOOPS = [0.7, 0.4, 0.15, 0];
/** With more edges than this there is time for one try only, on little more than a tree. */
const MANY_EDGES = 6000;

/**
 * For a cavern too open for the exact search: solves it without its dearest loops. Unless the cavern is huge,
 * the edges of `known` all stay, so that the answer can only be better.
 */
export function solveThinned(
  problem: ScramProblem,
  edges: readonly Arc[],
  known: readonly number[],
  effort: Effort,
): Haul | undefined {
  const { graph, start, exit } = problem;
  const isHuge = edges.length > MANY_EDGES;
  const walk = isHuge ? PathSearch.from(graph, start).pathTo(exit) : known;
  const walked = new Set(walk.map((node, index) => pairKey(graph, walk[index - 1] ?? start, node)));
  const parents = Int32Array.from({ length: graph.size }, (_, node) => node);
  const rootOf = (node: number): number => {
    let at = node;
    for (; parents[at] !== at; at = parents[at]!) parents[at] = parents[parents[at]!]!;
    return at;
  };
  const kept: Arc[] = [];
  const loops: Arc[] = [];
  for (const edge of edges.toSorted((a, b) => a.weight - b.weight)) {
    const [a, b] = [rootOf(edge.from), rootOf(edge.to)];
    parents[a] = b;
    (a !== b || walked.has(pairKey(graph, edge.from, edge.to)) ? kept : loops).push(edge);
  }
  for (const share of isHuge ? [0] : SHARES_OF_LOOPS) {
    if (effort.isOver) break;
    const thinned = [...kept, ...loops.slice(0, Math.floor(share * loops.length))];
    const haul = solveExactly(problem, thinned, effort.part(share > 0 ? effort.left / 2 : effort.left));
    if (haul) return haul;
  }
  return undefined;
}
