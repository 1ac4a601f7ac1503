import type { Random } from '../../../../core/random.ts';
import { DigState } from '../../rules.ts';
import { DETECTOR, type DetectorView, type Dig, type Edge } from '../../schemas.ts';
import { deduce } from './deduce.ts';
import { Detector } from './detector.ts';
import { Evidence } from './evidence.ts';
import { Sampler } from './sampler.ts';
import { Streets } from './streets.ts';
import { type Gait, LONGEST_DETOUR } from './styles.ts';

const REHEARSAL = { effort: 0.03, rounds: 4 };
const MOST_CANDIDATES = 16;
/** Candidates times intersections, which bounds the work on a large grid. */
const CANDIDATE_AREA = 8000;

/**
 * Edges that are left unspent cost the Detector too, as it must rule out every detour that they would allow. So
 * the candidates wind enough to be hard to follow, and keep some in hand.
 */
const TEASING: Gait = {
  inertia: 1,
  detour: (slack, shortest, random) =>
    Math.min(slack * (0.1 + 0.5 * random.real()), LONGEST_DETOUR * shortest),
};

/** The candidate that costs a hasty copy of the Detector most. Those that do well are rehearsed again. */
export function digTunnel(options: Dig['options'], random: Random): Edge[] {
  const count = Math.min(MOST_CANDIDATES, Math.ceil(CANDIDATE_AREA / (options.n + 1) ** 2));
  let field = candidates(options, count, random).map((edges) => ({ edges, probes: 0 }));
  while (field.length > 1) {
    for (const candidate of field) candidate.probes += rehearse(candidate.edges, options, random);
    field = field.sort((a, b) => b.probes - a.probes).slice(0, Math.ceil(field.length / 2));
  }
  return field[0]!.edges;
}

function candidates({ n, k }: Dig['options'], count: number, random: Random): Edge[][] {
  const streets = new Streets(n);
  const evidence = new Evidence(streets, k);
  const gaps = deduce(evidence, Number.POSITIVE_INFINITY);
  const sampler = new Sampler(evidence, gaps, random);
  const tunnels: Edge[][] = [];
  while (tunnels.length < count) {
    const [path] = sampler.draw(TEASING, gaps.joinings[0]!) ?? [];
    // In the order of the grid, as the course's protocol passes a tunnel's own order on to the Detector.
    if (path) tunnels.push(streets.gridEdges(streets.edgesAlong(path).sort((a, b) => a - b)));
  }
  return tunnels;
}

function rehearse(edges: Edge[], { n, k, p }: Dig['options'], random: Random): number {
  const options = { n, k, p: Math.min(p, REHEARSAL.rounds) };
  const game = new DigState(options);
  const detector = new Detector(options, random, REHEARSAL.effort);
  game.act({ type: 'dig', edges });
  while (!game.outcome) game.act(detector.decide(game.view(DETECTOR) as DetectorView));
  return game.outcome.scores[DETECTOR]!;
}
