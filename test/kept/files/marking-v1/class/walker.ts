// Searches depth-first for the Orb, and then for the exit.
export default () => {
  let [phase, seen, trail, edges] = ['', new Set(), [], new Map()];
  return ({ view, events }) => {
    if (view.phase !== phase) [phase, seen, trail] = [view.phase, new Set(), []];
    for (const { tiles } of events) edges = new Map(tiles.map((tile) => [tile.id, tile.edges]));
    const at = phase === 'find' ? view.at.id : view.at;
    if (at === view.exit) return { type: 'leave' };
    const exits = phase === 'find' ? view.neighbors.map(({ id }) => id) : edges.get(at).map(({ to }) => to);
    const fresh = exits.find((id) => !seen.has(id));
    seen.add(at);
    if (fresh !== undefined) trail.push(at);
    return { type: 'move', to: fresh ?? trail.pop() };
  };
};
