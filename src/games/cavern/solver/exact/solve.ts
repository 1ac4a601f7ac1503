import { type Arc, arcsOf, type Graph } from '../../world/graph.ts';
import type { Effort } from '../effort.ts';
import { type BoundedHaul, eulerWalk, pairKey, type ScramProblem } from '../scram-problem.ts';
import { buildCircuit, type Circuit, USES } from './circuit.ts';
import { Fronts } from './fronts.ts';
import { planMerges } from './merge-plan.ts';
import { type FoldedWalk, findPrice, Market } from './prices.ts';

/** These two keep its memory to about 300 MB. */
const MAX_RULES = 2 ** 23;
const MAX_BUDGET = 1_000_000;
const MAX_MEETING_PAIRS = 150_000;
const MAX_LOOPS = 3000;
const PLANNING_WORK = 15_000_000;
/** Prices beside the best one cut off the labels that spend far too much, or far too little. */
const PRICE_FACTORS = [1, 0.8, 1.25, 0.5, 2];
/** The first target lies this share below the bound, and each next one so many times further. */
const FIRST_GAP = 0.001;
const GAP_GROWTH = 1.7;

/** Each edge once, if all are two-way with one weight. */
export function twoWayEdges(graph: Graph): Arc[] | undefined {
  const arcs = arcsOf(graph);
  const edges = arcs.filter(({ from, to }) => from < to);
  const weights = new Map(edges.map(({ from, to, weight }) => [pairKey(graph, from, to), weight]));
  const isTwoWay = arcs.every(({ from, to, weight }) => weights.get(pairKey(graph, from, to)) === weight);
  return isTwoWay && arcs.length === 2 * edges.length ? edges : undefined;
}

/**
 * The best walk over connected two-way `edges`, by dynamic programming. It works because a dug cavern can be
 * cut apart at a handful of tiles. Undefined for one that is too open; unproven if the effort runs out.
 */
export function solveExactly(
  problem: ScramProblem,
  edges: readonly Arc[],
  effort: Effort,
): BoundedHaul | undefined {
  const { budget } = problem;
  if (edges.length < 2 || budget > MAX_BUDGET || isHopeless(problem.graph, edges)) return undefined;
  const plan = planMerges(edges, problem.start, effort.part(PLANNING_WORK));
  const circuit =
    plan && plan.size < 1.5 * MAX_RULES && buildCircuit(problem, edges, plan, MAX_RULES, effort);
  if (!circuit) return undefined;

  const pricing = findPrice(circuit, budget, effort);
  let { folded, bound } = pricing;
  const rests = PRICE_FACTORS.filter(() => folded.gold < bound && !effort.isOver).map((factor) => {
    const price = pricing.price * factor;
    return { price, outside: new Market(circuit, price, effort).outside() };
  });
  // A high target is quick to search, so come down to the optimum from above.
  for (let gap = bound * FIRST_GAP; folded.gold < bound && !effort.isOver; gap *= GAP_GROWTH) {
    const target = Math.max(folded.gold + 1, Math.floor(bound - gap));
    const fronts = new Fronts(circuit, rests, budget, target, effort);
    if (!fronts.fill()) break;
    const found = fronts.bestWalk();
    if (found && found.gold > folded.gold) folded = found;
    bound = Math.max(folded.gold, target - 1);
  }
  return { walk: walkOf(folded, circuit, problem.start), gold: folded.gold, bound };
}

/** Spares the planner the caverns that would only use up its effort: those with huge hubs, or endless loops. */
function isHopeless({ size }: Graph, edges: readonly Arc[]): boolean {
  const degrees = new Int32Array(size);
  let meetingPairs = 0;
  for (const { from, to } of edges) meetingPairs += degrees[from]!++ + degrees[to]!++;
  const loops = edges.length - degrees.filter((degree) => degree > 0).length + 1;
  return meetingPairs > MAX_MEETING_PAIRS || loops > MAX_LOOPS;
}

function walkOf({ leaves }: FoldedWalk, { edges }: Circuit, start: number): number[] {
  const taken = leaves.flatMap((leaf) => new Array<Arc>(leaf % USES).fill(edges[Math.floor(leaf / USES)]!));
  return eulerWalk(start, taken, true);
}
