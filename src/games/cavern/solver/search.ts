import { Effort } from './effort.ts';
import { solveExactly, twoWayEdges } from './exact/solve.ts';
import { nearestGoldWalk } from './nearest-gold.ts';
import {
  type BoundedHaul,
  costOf,
  type Haul,
  haulOf,
  richer,
  type ScramProblem,
  stopsOf,
  walkThrough,
} from './scram-problem.ts';
import { annealInStretches } from './stretches.ts';
import { solveThinned } from './thinning.ts';

/** Together a few seconds, well inside the scram's clock. Nearly every generated cavern ends at `exact`. */
const WORK = { greedy: 20e6, exact: 120e6, anneal: 40e6, thinned: 60e6, tidy: 10e6 };

/** The best walk that bounded work finds for a trimmed problem, and how much better one could be. `meter` adds the work up. */
export function searchHaul(
  problem: ScramProblem,
  isPastDeadline?: () => boolean,
  meter?: Effort,
): BoundedHaul {
  const effort = (stage: keyof typeof WORK): Effort => new Effort(WORK[stage], isPastDeadline, meter);
  let best: Haul = haulOf(problem, nearestGoldWalk(problem, effort('greedy')));
  let bound = knapsackBound(problem);
  const edges = best.gold < bound ? twoWayEdges(problem.graph) : undefined;
  const exact = edges && solveExactly(problem, edges, effort('exact'));
  if (exact) {
    best = richer(best, exact);
    bound = Math.min(bound, exact.bound);
  }
  if (best.gold < bound) best = haulOf(problem, annealInStretches(problem, best.walk, effort('anneal')));
  if (best.gold < bound && edges && !exact) {
    best = richer(best, solveThinned(problem, edges, best.walk, effort('thinned')) ?? best);
  }
  return { ...haulOf(problem, tidied(problem, best.walk, effort('tidy'))), bound };
}

/** The same stops by the cheapest ways, as a walk may idle. Time that this saves goes on more gold at the end. */
function tidied(problem: ScramProblem, walk: readonly number[], effort: Effort): readonly number[] {
  const stops = stopsOf(problem, walk);
  const last = stops.at(-1) ?? problem.start;
  const straight = walkThrough({ ...problem, exit: last }, stops, effort);
  if (!straight) return walk;
  const gold = problem.gold.slice();
  for (const node of straight) gold[node] = 0;
  const budget = problem.budget - costOf(problem, straight);
  return [...straight, ...nearestGoldWalk({ ...problem, gold, start: last, budget }, effort)];
}

/** Each pile costs at least its cheapest arc in: so fill the budget with the best buys, the last one in part. */
function knapsackBound({ graph, gold, budget }: ScramProblem): number {
  const entry = new Float64Array(graph.size).fill(Infinity);
  for (const [arc, to] of graph.head.entries()) entry[to] = Math.min(entry[to]!, graph.weight[arc]!);
  const piles = [...gold.keys()].filter((node) => gold[node]! > 0);
  let [total, left] = [0, budget];
  for (const node of piles.sort((a, b) => entry[a]! / gold[a]! - entry[b]! / gold[b]!)) {
    if (entry[node]! > left) return total + Math.ceil((gold[node]! * left) / entry[node]!);
    total += gold[node]!;
    left -= entry[node]!;
  }
  return total;
}
