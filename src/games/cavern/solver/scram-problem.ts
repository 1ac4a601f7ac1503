import {
  type Arc,
  arcsOf,
  type Graph,
  graphOf,
  NONE,
  PathSearch,
  reversed,
  weightBetween,
} from '../world/graph.ts';
import type { Effort } from './effort.ts';

/** The scram phase as a problem: the walk from `start` to `exit`, within `budget`, over the most gold. */
export interface ScramProblem {
  readonly graph: Graph;
  /** By node. There is none on the start. */
  readonly gold: Float64Array;
  readonly start: number;
  readonly exit: number;
  readonly budget: number;
}

export interface Haul {
  /** The nodes after the start. */
  readonly walk: readonly number[];
  readonly gold: number;
}

export interface BoundedHaul extends Haul {
  /** No walk gets more gold. */
  readonly bound: number;
}

export function haulOf({ gold }: ScramProblem, walk: readonly number[]): Haul {
  let total = 0;
  for (const node of new Set(walk)) total += gold[node]!;
  return { walk, gold: total };
}

export function costOf({ graph, start }: ScramProblem, walk: readonly number[]): number {
  return walk.reduce((sum, node, index) => sum + weightBetween(graph, walk[index - 1] ?? start, node), 0);
}

/** The nodes with gold, in the order in which a walk first reaches them. */
export function stopsOf({ gold }: ScramProblem, walk: readonly number[]): number[] {
  return [...new Set(walk)].filter((node) => gold[node]! > 0);
}

/** The cheapest walk to the exit by way of `stops`. Undefined if the effort runs out. */
export function walkThrough(
  problem: ScramProblem,
  stops: readonly number[],
  effort: Effort,
): number[] | undefined {
  const search = new PathSearch(problem.graph);
  const walk: number[] = [];
  for (const stop of [...stops, problem.exit]) {
    if (effort.isOver) return undefined;
    search.runTo(walk.at(-1) ?? problem.start, stop);
    effort.spend(search.work);
    for (const node of search.pathTo(stop)) walk.push(node);
  }
  return walk;
}

export function richer(a: Haul, b: Haul): Haul {
  return b.gold > a.gold ? b : a;
}

/** The same problem less the arcs and the gold that no walk within the budget can reach. */
export function trimmed(problem: ScramProblem): ScramProblem {
  const { graph, start, exit, budget } = problem;
  const costIn = PathSearch.from(graph, start).cost;
  const costOut = PathSearch.from(reversed(graph), exit).cost;
  const isUsable = ({ from, to, weight }: Arc): boolean =>
    from !== to && costIn[from]! + weight + costOut[to]! <= budget;
  const arcs = arcsOf(graph);
  // An edge that is of use one way keeps its twin, so that an undirected cavern stays undirected.
  const usable = new Set(arcs.filter(isUsable).map((arc) => pairKey(graph, arc.from, arc.to)));
  const kept = arcs.filter(({ from, to }) => usable.has(pairKey(graph, from, to)));
  const gold = problem.gold.map((amount, node) => (costIn[node]! + costOut[node]! <= budget ? amount : 0));
  return { ...problem, graph: graphOf(graph.size, kept), gold };
}

/** The same number for both directions. */
export function pairKey({ size }: Graph, a: number, b: number): number {
  return Math.min(a, b) * size + Math.max(a, b);
}

/** A walk from `start` that takes each arc it can reach once. All other nodes but its end must be balanced. */
export function eulerWalk(
  start: number,
  arcs: readonly Pick<Arc, 'from' | 'to'>[],
  isTwoWay: boolean,
): number[] {
  const unused = new Map<number, number[]>();
  const list = (node: number, index: number): void => {
    if (!unused.has(node)) unused.set(node, []);
    unused.get(node)!.push(index);
  };
  arcs.forEach(({ from, to }, index) => {
    list(from, index);
    if (isTwoWay) list(to, index);
  });
  const isTaken = new Uint8Array(arcs.length);
  const backwards: number[] = [];
  for (const stack = [start]; stack.length > 0; ) {
    const node = stack.at(-1)!;
    const index = unused.get(node)?.pop() ?? NONE;
    if (index === NONE) {
      backwards.push(stack.pop()!);
    } else if (!isTaken[index]) {
      isTaken[index] = 1;
      stack.push(arcs[index]!.from + arcs[index]!.to - node);
    }
  }
  return backwards.reverse().slice(1);
}
