import { type Arc, graphOf } from '../world/graph.ts';
import { anneal } from './anneal.ts';
import type { Effort } from './effort.ts';
import { costOf, type ScramProblem } from './scram-problem.ts';

/** The annealer keeps the cost between every two piles, so it takes only so many at once. */
const MAX_PILES = 300;
const STOPS_PER_STRETCH = 30;
const PILES_PER_STRETCH = 60;
const MAX_NODES_BESIDE = 2000;
/** With less, all of it would go on the costs between the piles. */
const MIN_WORK_PER_STRETCH = 600_000;

/** Anneals a walk: whole if the cavern allows, or else a stretch at a time, each among the gold near it. */
export function annealInStretches(
  problem: ScramProblem,
  walk: readonly number[],
  effort: Effort,
): readonly number[] {
  if (problem.gold.filter((amount) => amount > 0).length <= MAX_PILES) return anneal(problem, walk, effort);
  const visits = new Int32Array(problem.graph.size);
  for (const node of walk) visits[node]!++;
  const stretches = cut(problem, walk);
  const improved: number[] = [];
  let spare = problem.budget - costOf(problem, walk);
  for (const [index, stretch] of stretches.entries()) {
    let steps: readonly number[] = stretch;
    if (!effort.isOver) {
      for (const node of stretch) visits[node]!--;
      const { nodes, local, localWalk } = around(
        problem,
        improved.at(-1) ?? problem.start,
        stretch,
        visits,
        effort,
      );
      const budget = spare + costOf(local, localWalk);
      const work = Math.max(MIN_WORK_PER_STRETCH, effort.left / (stretches.length - index));
      const annealed = anneal({ ...local, budget }, localWalk, effort.part(work));
      spare = budget - costOf(local, annealed);
      steps = annealed.map((node) => nodes[node]!);
      for (const node of steps) visits[node]!++;
    }
    for (const node of steps) improved.push(node);
  }
  return improved;
}

function cut({ gold }: ScramProblem, walk: readonly number[]): number[][] {
  const stops = new Set<number>();
  const stretches: number[][] = [[]];
  for (const node of walk) {
    if (stops.size === stretches.length * STOPS_PER_STRETCH) stretches.push([]);
    stretches.at(-1)!.push(node);
    if (gold[node]! > 0) stops.add(node);
  }
  return stretches;
}

/** A stretch and its surroundings as a problem of their own, less the gold that the rest of the walk `visits`. */
function around(
  problem: ScramProblem,
  start: number,
  stretch: readonly number[],
  visits: Int32Array,
  effort: Effort,
): { nodes: number[]; local: ScramProblem; localWalk: number[] } {
  const { firstArc, head, weight } = problem.graph;
  const goldAt = (node: number): number => (visits[node] === 0 ? problem.gold[node]! : 0);
  const numbers = new Map<number, number>();
  let piles = 0;
  const take = (node: number): void => {
    if (numbers.has(node)) return;
    numbers.set(node, numbers.size);
    if (goldAt(node) > 0) piles++;
  };
  for (const node of [start, ...stretch]) take(node);
  const maxNodes = numbers.size + MAX_NODES_BESIDE;
  const arcs: Arc[] = [];
  for (const [node, from] of numbers) {
    for (let arc = firstArc[node]!; arc < firstArc[node + 1]!; arc++) {
      if (piles < PILES_PER_STRETCH && numbers.size < maxNodes) take(head[arc]!);
      const to = numbers.get(head[arc]!);
      if (to !== undefined) arcs.push({ from, to, weight: weight[arc]! });
      effort.spend(5);
    }
  }
  const nodes = [...numbers.keys()];
  const localWalk = stretch.map((node) => numbers.get(node)!);
  const gold = new Float64Array(nodes.map(goldAt));
  const local = {
    ...problem,
    graph: graphOf(nodes.length, arcs),
    gold,
    start: 0,
    exit: localWalk.at(-1) ?? 0,
  };
  return { nodes, local, localWalk };
}
