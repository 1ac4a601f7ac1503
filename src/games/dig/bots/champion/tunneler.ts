import type { Random } from '../../../../core/random.ts';
import type { Dig, Edge } from '../../schemas.ts';
import { deduce } from './deduce.ts';
import { Detector } from './detector.ts';
import { Evidence } from './evidence.ts';
import { probesToFind } from './hasty.ts';
import { Sampler } from './sampler.ts';
import { Streets } from './streets.ts';
import { LONGEST_DETOUR, type WayOfDigging } from './styles.ts';

const CANDIDATES = 600;
const FINALISTS = 4;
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

/** Of the candidates that the Detector's openings hit least, the one that costs a hasty copy of it most. */
export function digTunnel(options: Dig['options'], random: Random): Edge[] {
  const streets = new Streets(options.n);
  // In the order of the grid, as the course's protocol passes a tunnel's own order on to the Detector.
  const edgesOf = (path: readonly number[]): Edge[] =>
    streets.gridEdges(streets.edgesAlong(path).sort((a, b) => a - b));
  const paths = candidates(streets, options.k, random);
  if (options.p === 1) return edgesOf(paths[0]!);

  const openings = new Detector(options, random).openings();
  const risks = new Uint8Array(streets.size);
  for (const point of openings.flat()) risks[streets.vertexAt(point)]!++;
  const finalists = highestFirst(paths, (path) => -path.reduce((sum, vertex) => sum + risks[vertex]!, 0))
    .slice(0, FINALISTS)
    .map(edgesOf);
  if (options.n > LARGEST_TRIED) return finalists[0]!;
  const cost = (edges: Edge[]): number =>
    openings.reduce((sum, opening) => sum + probesToFind(edges, opening, 2, options, random), 0);
  return highestFirst(finalists, cost)[0]!;
}

function highestFirst<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

function candidates(streets: Streets, k: number, random: Random): (readonly number[])[] {
  const evidence = new Evidence(streets, k);
  const gaps = deduce(evidence, Number.POSITIVE_INFINITY);
  const sampler = new Sampler(evidence, gaps, random);
  // On a small grid, the best of very many would be the same tunnel for every seed.
  const count = Math.min(CANDIDATES, 2 * streets.n ** 2);
  const paths: (readonly number[])[] = [];
  while (paths.length < count) paths.push(...(sampler.draw(TEASING, gaps.joinings[0]!) ?? []));
  return paths;
}
