import type { Judgement } from '../../../core/review.ts';
import { aChance, formatNumber, plural } from '../../../core/text.ts';
import type { Evidence } from '../bots/champion/evidence.ts';
import { fittingPaths } from '../bots/champion/fitting.ts';
import { viewOf } from '../bots/champion/hasty.ts';
import { missedScore } from '../rules.ts';
import type { DetectorView, Dig, Edge } from '../schemas.ts';
import { edgeKey, sameEdges } from '../world/edges.ts';
import { tunnelFault } from '../world/tunnel.ts';

/** Every tunnel that fits is as good a guess as any other. `advised` is one of them, unless they are very tangled. */
export function judgeGuess(
  guess: Edge[],
  advised: Dig['action'],
  view: DetectorView,
  evidence: Evidence,
  options: Dig['options'],
): Judgement<Dig> {
  const paths = fittingPaths(evidence);
  const right = paths ? 1 / paths.length : 0;
  const valueAt = (chance: number): number =>
    chance * view.probed.length + (1 - chance) * missedScore(options);
  const fitted = !paths
    ? 'Too many tunnels to count still fitted'
    : paths.length === 1
      ? 'Only one tunnel fitted'
      : `${formatNumber(paths.length)} tunnels still fitted`;
  const fault = faultOf(guess, view, options);
  const figures = {
    best: paths ? { type: 'guess' as const, edges: evidence.streets.tunnelAlong(paths[0]!) } : advised,
    bestValue: valueAt(right),
    value: valueAt(fault ? 0 : right),
    exact: paths !== undefined,
    risk: 1 - right,
    scale: Math.max(1, view.probed.length),
  };
  if (fault)
    return { ...figures, kind: 'impossible', why: `This guess could not be right: ${fault}. ${fitted}.` };
  const gamble =
    paths && right < 1 ? ` when you guessed, so any guess had ${aChance(1 - right)} of being wrong` : '';
  return { ...figures, why: `${fitted}${gamble}.` };
}

function faultOf(
  guess: Edge[],
  { probed, found, round }: DetectorView,
  options: Dig['options'],
): string | undefined {
  // The rules take a guess as a set.
  const edges = new Map(guess.map((edge) => [edgeKey(edge), edge]));
  const left = found.filter((edge) => !edges.has(edgeKey(edge))).length;
  if (left > 0) return `it leaves out ${plural(left, 'edge')} that you had found`;
  const tunnel = [...edges.values()];
  return (
    tunnelFault(tunnel, options) ??
    (sameEdges(viewOf(tunnel, probed, round).found, found)
      ? undefined
      : 'a probe had shown that one of its edges is not there')
  );
}
