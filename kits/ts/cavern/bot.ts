import type { Bot, GameEvent } from './karst.ts';

// Searches depth-first for the Orb, then takes the cheapest way out. It goes after no gold yet.
const bot: Bot = () => {
  const seen = new Set<number>();
  const trail: number[] = [];
  let towardsExit = new Map<number, number>();

  return ({ view, events }) => {
    if (view.phase === 'find') {
      seen.add(view.at.id);
      const fresh = view.neighbors.find(({ id }) => !seen.has(id));
      if (!fresh) return { type: 'move', to: trail.pop()! };
      trail.push(view.at.id);
      return { type: 'move', to: fresh.id };
    }
    // The map comes once, with the first turn of the scram.
    for (const map of events) towardsExit = stepsTowards(view.exit, map.tiles);
    return view.at === view.exit ? { type: 'leave' } : { type: 'move', to: towardsExit.get(view.at)! };
  };
};

/** For each tile, the next one on the cheapest way to `goal`. */
function stepsTowards(goal: number, tiles: GameEvent['tiles']): Map<number, number> {
  const costs = new Map([[goal, 0]]);
  const next = new Map<number, number>();
  for (let improved = true; improved; ) {
    improved = false;
    for (const { id, edges } of tiles) {
      for (const { to, weight } of edges) {
        const cost = weight + (costs.get(to) ?? Infinity);
        if (cost >= (costs.get(id) ?? Infinity)) continue;
        costs.set(id, cost);
        next.set(id, to);
        improved = true;
      }
    }
  }
  return next;
}

export default bot;
