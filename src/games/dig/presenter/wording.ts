import type { Outcome } from '../../../core/game.ts';
import { plural } from '../../../core/text.ts';
import type { Dig, Vertex } from '../schemas.ts';
import { edgesByVertex, vertexKey } from '../world/edges.ts';
import type { Notebook } from '../world/notebook.ts';
import { cornersOf, tunnelFault } from '../world/tunnel.ts';

const POINTS_NAMED = 8;

/** A line on each round so far. */
export function roundReports({ rounds, found }: Notebook): string[] {
  const onTunnel = edgesByVertex(found);
  return rounds.map((probes, index) => {
    const hits = probes.filter((probe) => onTunnel.has(vertexKey(probe))).length;
    const report = `${plural(probes.length, 'probe')}, ${hits} on the tunnel`;
    return `Round ${index + 1}: ${probes.length === 0 ? 'no new probes' : report}.`;
  });
}

export function listPoints(points: readonly Vertex[], most: number): string {
  const more = points.length - most;
  return points.slice(0, most).map(vertexKey).join(' ') + (more > 0 ? ` and ${more} more` : '');
}

export function describeAction(action: Dig['action'], options: Dig['options']): string {
  if (action.type === 'probe') return `probe ${listPoints(action.vertices, POINTS_NAMED) || 'nothing'}`;
  const { type, edges } = action;
  return tunnelFault(edges, options)
    ? `${type} ${plural(edges.length, 'edge')}`
    : `${type} the tunnel by way of ${listPoints(cornersOf(edges), POINTS_NAMED)}`;
}

export function endingLine({ ending, scores }: Outcome): string {
  if (ending === 'found') return `The Detector found the tunnel with ${plural(scores[0]!, 'probe')}.`;
  return ending === 'missed'
    ? 'The Detector missed the tunnel: the score is infinity.'
    : 'No tunnel was dug.';
}

export function featOf({ ending, scores }: Outcome, seat: number): string {
  return ending === 'found' ? `found the tunnel with ${plural(scores[seat]!, 'probe')}` : 'missed the tunnel';
}
