import { meanOf } from '../../../../core/playouts.ts';
import { Random } from '../../../../core/random.ts';
import type { DetectorView, Dig, Edge, Vertex } from '../../schemas.ts';
import { edgesByVertex, edgesTouching, sortedEdges } from '../../world/edges.ts';
import { bookFor } from './book/index.ts';
import { Detector } from './detector.ts';

const EFFORT = 0.03;
/** However many are left, it plays no more. */
export const MOST_ROUNDS = 3;

/** What the Detector sees before `round`, with `probed` behind it. */
export function viewOf(tunnel: readonly Edge[], probed: Vertex[], round: number): DetectorView {
  return {
    role: 'detector',
    round,
    probed,
    found: edgesTouching(edgesByVertex(sortedEdges(tunnel)), probed),
  };
}

/** The probes in all with which a hasty copy of the Detector finds a tunnel, if it takes over before `round`. */
export function probesToFind(
  tunnel: readonly Edge[],
  probed: Vertex[],
  round: number,
  { n, k, p }: Dig['options'],
  random: Random,
  effort = EFFORT,
): number {
  const last = Math.min(p, round + MOST_ROUNDS - 1);
  const detector = new Detector({ n, k, p: last }, random, effort);
  let all = probed;
  for (let next = round; next <= last; next++) {
    const action = detector.decide(viewOf(tunnel, all, next));
    if (action.type === 'probe') all = all.concat(action.vertices);
  }
  return all.length;
}

/** What the Detector pays for a tunnel: exactly where there is a book, and else in so many hasty games. */
export function meanProbesFor(tunnel: readonly Edge[], options: Dig['options'], games: number): number {
  const play = (_: unknown, game: number): number => {
    const random = new Random(game);
    const opening = new Detector(options, random).decide(viewOf(tunnel, [], 1));
    return probesToFind(tunnel, opening.type === 'probe' ? opening.vertices : [], 2, options, random);
  };
  return bookFor(options)?.costOf(tunnel) ?? meanOf(Array.from({ length: games }, play));
}
