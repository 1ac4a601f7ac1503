import { Effort } from './effort.ts';
import { solveExactly, twoWayEdges } from './exact/solve.ts';
import {
  type BoundedHaul,
  costOf,
  type Haul,
  type Heist,
  haulOf,
  richer,
  stopsOf,
  walkThrough,
} from './heist.ts';
import { nearestGoldWalk } from './nearest-gold.ts';
import { annealInStretches } from './stretches.ts';
import { solveThinned } from './thinning.ts';

/** Together a few seconds, well inside the scram's clock. Nearly every generated cavern ends at `exact`. */
const WORK = { greedy: 20e6, exact: 120e6, anneal: 40e6, thinned: 60e6, tidy: 10e6 };

/** The best walk that bounded work finds for a trimmed heist, and how much better one could be. */
export function searchHaul(heist: Heist, isPastDeadline?: () => boolean): BoundedHaul {
  const effort = (stage: keyof typeof WORK): Effort => new Effort(WORK[stage], isPastDeadline);
  let best: Haul = haulOf(heist, nearestGoldWalk(heist, effort('greedy')));
  let bound = knapsackBound(heist);
  const edges = best.gold < bound ? twoWayEdges(heist.graph) : undefined;
  const exact = edges && solveExactly(heist, edges, effort('exact'));
  if (exact) {
    best = richer(best, exact);
    bound = Math.min(bound, exact.bound);
  }
  if (best.gold < bound) best = haulOf(heist, annealInStretches(heist, best.walk, effort('anneal')));
  if (best.gold < bound && edges && !exact) {
    best = richer(best, solveThinned(heist, edges, best.walk, effort('thinned')) ?? best);
  }
  return { ...haulOf(heist, tidied(heist, best.walk, effort('tidy'))), bound };
}

/** The same stops by the cheapest ways, as a walk may idle. Time that this saves goes on more gold at the end. */
function tidied(heist: Heist, walk: readonly number[], effort: Effort): readonly number[] {
  const stops = stopsOf(heist, walk);
  const last = stops.at(-1) ?? heist.start;
  const straight = walkThrough({ ...heist, exit: last }, stops, effort);
  if (!straight) return walk;
  const gold = heist.gold.slice();
  for (const node of straight) gold[node] = 0;
  const budget = heist.budget - costOf(heist, straight);
  return [...straight, ...nearestGoldWalk({ ...heist, gold, start: last, budget }, effort)];
}

/** Each pile costs at least its cheapest arc in: so fill the budget with the best buys, the last one in part. */
function knapsackBound({ graph, gold, budget }: Heist): number {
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
