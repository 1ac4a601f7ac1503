import { plural } from '../../../../core/text.ts';
import { listPoints } from '../../presenter/wording.ts';
import type { Dig } from '../../schemas.ts';
import { cornersOf } from '../../world/tunnel.ts';

const POINTS_IN_A_HINT = 24;

export function hint(action: Dig['action'], isLastRound: boolean, isSure: boolean): string {
  if (action.type === 'probe') {
    if (isSure) return 'Probe nothing more: only one tunnel fits the reports.';
    if (action.vertices.length === 0) return 'Probe nothing now: the later rounds can do it for as little.';
    const why = isLastRound ? 'after these, only one tunnel will fit' : 'these should save the most later on';
    return `Probe ${listPoints(action.vertices, POINTS_IN_A_HINT)}: ${why}.`;
  }
  const route = listPoints(cornersOf(action.edges), POINTS_IN_A_HINT);
  if (action.type === 'dig') {
    return `Dig by way of ${route}: a tunnel like this, of ${plural(action.edges.length, 'edge')}, takes many probes to find.`;
  }
  return `Guess ${route}: ${isSure ? 'no other tunnel fits' : 'the reports leave doubt, so it is a gamble'}.`;
}
