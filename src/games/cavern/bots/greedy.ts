import type { BuiltInBot } from '../../../core/bot.ts';
import { NONE, PathSearch } from '../graph.ts';
import type { Cavern } from '../schemas.ts';
import type { ScramMemory } from '../scram-memory.ts';
import { DepthFirst } from './depth-first.ts';
import { type Scrammer, twoPhasePolicy } from './policy.ts';

export const greedy: BuiltInBot<Cavern> = {
  name: 'greedy',
  summary: 'searches depth-first, then goes for the nearest gold that leaves time to get out',
  start: () => twoPhasePolicy((memory) => new DepthFirst(memory), nearestGold),
};

function nearestGold(memory: ScramMemory): Scrammer {
  const { network, goldLeft, costOut } = memory;
  const search = new PathSearch(network.graph);
  return {
    walk() {
      const { at, stepsLeft } = memory.view;
      const goal = search.run(network.nodeOf(at), (node, cost) => {
        if (cost + costOut[node]! > stepsLeft) return 'round';
        return goldLeft[node]! > 0 ? 'stop' : 'through';
      });
      return goal === NONE ? memory.wayOut() : network.idsOf(search.pathTo(goal));
    },
  };
}
