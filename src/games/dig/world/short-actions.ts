import type { Dig, DigTruth, Vertex } from '../schemas.ts';
import { isOnGrid } from './edges.ts';

/** Leaves room in a replay for the longest guess and log. Probes far off the grid can take three times this. */
export const VERBATIM_PROBE_BYTES = 24 * 2 ** 20;

const POINTS_A_ROW = 999;

/** The game once its tunnel is dug, with no repeated probe, and small numbers for each point off the grid. */
export function shortActionsOf({ options, tunnel, rounds, guess }: DigTruth): Dig['action'][] {
  let moved = 0;
  const short = (vertex: Vertex): Vertex => {
    if (isOnGrid(vertex, options.n)) return vertex;
    moved++;
    return [-1 - (moved % POINTS_A_ROW), Math.floor(moved / POINTS_A_ROW)];
  };
  const actions: Dig['action'][] = [{ type: 'dig', edges: [...tunnel!] }];
  for (const round of rounds) actions.push({ type: 'probe', vertices: round.map(short) });
  if (guess) actions.push({ type: 'guess', edges: [...guess] });
  return actions;
}
