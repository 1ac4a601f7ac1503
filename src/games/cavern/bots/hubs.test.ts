import { expect, test } from 'vitest';
import { Match } from '../../../referee/match.ts';
import { findBuiltIn } from '../../../referee/seat.ts';
import { cavern } from '../game.ts';

const LEAVES = 2000;
const ORB = LEAVES + 1;

/** A star whose Orb lies behind the leaf that seems furthest from it. `looks` counts what is read of the hub's lists. */
function startOnStar() {
  const counter = { looks: 0 };
  const counted = (list) =>
    new Proxy(list, {
      get(target, key) {
        counter.looks++;
        return target[key];
      },
    });
  const edgesTo = (...ids) => ids.map((to) => ({ to, weight: 0 }));
  const leaves = Array.from({ length: LEAVES }, (_, leaf) => leaf + 1);
  const tiles = [
    { id: 0, row: 0, col: 5000, gold: 0, edges: counted(edgesTo(...leaves)) },
    ...leaves.map((id) => ({
      id,
      row: 0,
      col: id,
      gold: 0,
      edges: id === LEAVES ? edgesTo(0, ORB) : edgesTo(0),
    })),
    { id: ORB, row: 0, col: 0, gold: 0, edges: edgesTo(0) },
  ];
  const layout = { rows: 1, cols: 5001, tiles, start: 0, target: ORB };
  const value = { find: layout, scram: { ...layout, start: ORB, target: 0 } };
  return { match: new Match({ game: cavern, options: {}, map: { texts: [], value } }, 1n), counter, counted };
}

test.each(['shortest', 'champion'])(
  '%s and the referee read a hub a few times, not on every visit',
  (bot) => {
    const { match, counter, counted } = startOnStar();
    const policy = findBuiltIn(cavern, bot).start(match.startMessage(0));
    while (match.state.phase === 'find') {
      const turn = match.turnMessage();
      const { at, neighbors } = turn.view;
      match.submit(
        policy(at.id === 0 ? { ...turn, view: { ...turn.view, neighbors: counted(neighbors) } } : turn),
      );
    }
    expect(match.actions).toHaveLength(2 * LEAVES);
    match.submit({
      type: 'walk',
      path: Array.from({ length: 10_000 }, (_, step) => (step % 2 ? LEAVES : 0)),
    });
    expect(match.actions).toHaveLength(2 * LEAVES + 1);
    expect(counter.looks).toBeLessThan(50 * LEAVES);
  },
);
