import type { Random } from '../../../../core/random.ts';
import type { Dig, Edge } from '../../schemas.ts';
import { sortedEdges } from '../../world/edges.ts';
import { bookFor } from './book/index.ts';
import { deduce } from './deduce.ts';
import { Evidence } from './evidence.ts';
import { meanProbesFor } from './hasty.ts';
import { Sampler } from './sampler.ts';
import { Streets } from './streets.ts';
import { LONGEST_DETOUR, type WayOfDigging } from './styles.ts';

const CANDIDATES = 4;
const GAMES = 4;
/** Above this n, trials take too long. */
const LARGEST_TRIED = 32;

/**
 * Edges that are left unspent cost the Detector too, as it must rule out every detour that they would allow. So
 * the candidates wind enough to be hard to follow, and keep some in hand.
 */
const TEASING: WayOfDigging = {
  inertia: 1.3,
  detour: (slack, shortest, random) =>
    Math.min(slack * (0.25 + 0.35 * random.real()), LONGEST_DETOUR * shortest),
};

/** From the book's mix where there is one, and else the costliest of a few for a hasty copy of the Detector. */
export function digTunnel(options: Dig['options'], random: Random): Edge[] {
  const count = options.p === 1 || options.n > LARGEST_TRIED ? 1 : CANDIDATES;
  const tunnel = bookFor(options)?.dig(random) ?? costliest(candidates(options, count, random), options);
  // In the order of the grid, as the course's protocol passes a tunnel's own order on to the Detector.
  return sortedEdges(tunnel);
}

function costliest(tunnels: readonly Edge[][], options: Dig['options']): Edge[] {
  const costs = tunnels.map((edges) => (tunnels.length > 1 ? meanProbesFor(edges, options, GAMES) : 0));
  return tunnels[costs.indexOf(Math.max(...costs))]!;
}

function candidates({ n, k }: Dig['options'], count: number, random: Random): Edge[][] {
  const streets = new Streets(n);
  const evidence = new Evidence(streets, k);
  const gaps = deduce(evidence, Number.POSITIVE_INFINITY);
  const sampler = new Sampler(evidence, gaps, random);
  const paths: (readonly number[])[] = [];
  while (paths.length < count) paths.push(...(sampler.draw(TEASING, gaps.joinings[0]!) ?? []));
  return paths.map((path) => streets.tunnelAlong(path));
}
