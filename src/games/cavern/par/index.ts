import type { ParSolver } from '../../../core/game.ts';
import { generateWorld } from '../generate.ts';
import type { Cavern, Layout } from '../schemas.ts';
import { Effort } from '../solver/effort.ts';
import { solveExactly, twoWayEdges } from '../solver/exact/solve.ts';
import { type BoundedHaul, richer, type ScramProblem, trimmed } from '../solver/scram-problem.ts';
import { searchHaul } from '../solver/search.ts';
import { surveyOf } from '../world/network.ts';
import { budgetOf } from '../world/scoring.ts';
import { branchAndCut } from './branch-and-cut.ts';

export const par: ParSolver<Cavern> = {
  stat: 'gold',
  async solve(_options, seed, map, timeLeftMs) {
    const { find, scram, endsAtOrb } = map ?? generateWorld(seed);
    const actions: Cavern['action'][] = surveyOf(find).way.map((to) => ({ type: 'move', to }));
    if (endsAtOrb) return { best: 0, bound: 0, actions };

    const { walk, gold, bound } = await prove(trimmed(problemOf(scram)), () => timeLeftMs() <= 0);
    const { network } = surveyOf(scram);
    if (walk.length > 0) actions.push({ type: 'walk', path: network.idsOf(walk) });
    actions.push({ type: 'leave' });
    const firstPile = network.tile(scram.start).gold;
    return { best: firstPile + gold, bound: firstPile + bound, actions };
  },
};

/** Starts from the champion's walk, and spends the time that is left on the gap above it. */
function prove(problem: ScramProblem, isPastDeadline: () => boolean): Promise<BoundedHaul> {
  let known = searchHaul(problem, isPastDeadline);
  const edges = known.gold < known.bound && !isPastDeadline() && twoWayEdges(problem.graph);
  const exact = edges && solveExactly(problem, edges, new Effort(Infinity, isPastDeadline));
  if (exact) known = { ...richer(known, exact), bound: Math.min(known.bound, exact.bound) };
  return branchAndCut(problem, known, isPastDeadline);
}

export function problemOf(scram: Layout): ScramProblem {
  const { network } = surveyOf(scram);
  return {
    graph: network.graph,
    gold: new Float64Array(scram.tiles.map(({ id, gold }) => (id === scram.start ? 0 : gold))),
    start: network.nodeOf(scram.start),
    exit: network.nodeOf(scram.target),
    budget: budgetOf(scram),
  };
}
