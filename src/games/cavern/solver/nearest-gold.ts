import { NONE, PathSearch, reversed } from '../world/graph.ts';
import type { Effort } from './effort.ts';
import type { ScramProblem } from './scram-problem.ts';

/** Goes for the nearest gold that leaves time to get out, again and again while the effort lasts. */
export function nearestGoldWalk(
  { graph, gold, start, exit, budget }: ScramProblem,
  effort: Effort,
): number[] {
  const waysOut = PathSearch.from(reversed(graph), exit);
  const search = new PathSearch(graph);
  const goldLeft = gold.slice();
  const walk: number[] = [];
  let at = start;
  let timeLeft = budget;
  while (!effort.isOver) {
    const goal = search.run(at, (node, cost) => {
      if (cost + waysOut.cost[node]! > timeLeft) return 'round';
      return goldLeft[node]! > 0 ? 'stop' : 'through';
    });
    effort.spend(search.work);
    if (goal === NONE) break;
    for (const node of search.pathTo(goal)) walk.push(node);
    goldLeft[goal] = 0;
    timeLeft -= search.cost[goal]!;
    at = goal;
  }
  for (let node = waysOut.previous[at]!; node !== NONE; node = waysOut.previous[node]!) walk.push(node);
  return walk;
}
