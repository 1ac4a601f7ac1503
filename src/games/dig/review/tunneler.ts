import { Random } from '../../../core/random.ts';
import type { Judgement } from '../../../core/review.ts';
import { formatNumber, plural } from '../../../core/text.ts';
import { meanProbesFor } from '../bots/champion/hasty.ts';
import { digTunnel } from '../bots/champion/tunneler.ts';
import type { Dig, Edge } from '../schemas.ts';

/** In intersections of the grid: for the games against each tunnel, and for digging others to compare with. */
const WORK = { games: 1200, tunnels: 400 };
const MOST_TUNNELS = 5;
/** As a share of the probes. What is hard for our Detector may be less so for another. */
const DOUBT = 0.15;

/** Values a tunnel by what a good Detector pays for it, against a middling one of the champion's own. */
export function judgeTunnel(tunnel: Edge[], options: Dig['options']): Judgement<Dig> {
  const { n, p } = options;
  const share = (work: number, most: number): number => Math.min(most, Math.ceil(work / (n + 1) ** 2));
  const games = p > 1 ? 4 * share(WORK.games / 4, 8) : 1;
  const costOf = (edges: Edge[]): number => meanProbesFor(edges, options, games);
  const value = costOf(tunnel);
  const played = { type: 'dig', edges: tunnel } as const;
  if (p === 1)
    return {
      best: played,
      bestValue: value,
      value,
      why: 'With one round, a Detector pays the same for every tunnel.',
    };

  const others = Array.from({ length: share(WORK.tunnels, MOST_TUNNELS) }, (_, index) =>
    digTunnel(options, new Random(index)),
  )
    .map((edges) => ({ edges, cost: costOf(edges) }))
    .sort((a, b) => a.cost - b.cost);
  const { edges, cost } = others[(others.length - 1) >> 1]!;
  const noise = DOUBT * cost;
  const better =
    cost - value > noise
      ? ` A harder one of ${plural(edges.length, 'edge')} takes it ${formatNumber(cost, 1)}.`
      : '';
  return {
    best: { type: 'dig', edges },
    bestValue: cost,
    value,
    noise,
    scale: cost,
    kind: 'easy-tunnel',
    why: `A good Detector finds this tunnel of ${plural(tunnel.length, 'edge')} with about ${formatNumber(value, 1)} probes.${better}`,
  };
}
