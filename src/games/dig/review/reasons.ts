import { formatNumber } from '../../../core/text.ts';
import { listPoints } from '../presenter/wording.ts';
import type { Vertex } from '../schemas.ts';
import { vertexKey } from '../world/edges.ts';
import type { Round } from './round.ts';

const POINTS_NAMED = 6;

export const KINDS = {
  useless: 'Probing where nothing new can be learnt',
  'too-many': 'Probing more than the round needs',
  'too-few': 'Leaving too much to the later rounds',
  misplaced: 'Probing in the wrong places',
  doubt: 'Ending the rounds with several tunnels left',
  impossible: 'Guessing a tunnel that cannot be right',
  'easy-tunnel': 'Digging a tunnel that is easy to find',
};

type Kind = keyof typeof KINDS;

export function kindBySize(played: number, best: number): Kind {
  if (played > 1.25 * best) return 'too-many';
  return played < 0.75 * best ? 'too-few' : 'misplaced';
}

export function describeWaste(round: Round, played: readonly Vertex[], thinned: readonly Vertex[]): string {
  const kept = new Set(thinned.map(vertexKey));
  const needless = played.filter((probe) => !kept.has(vertexKey(probe)));
  const named = listPoints(needless, POINTS_NAMED);
  const subject =
    needless.length === 1 ? `The probe at ${named}` : `${formatNumber(needless.length)} probes (${named})`;
  const isCertain = round.telling(played).length === thinned.length;
  return `${subject} could tell you nothing ${isCertain ? 'new' : 'that the others did not'}.`;
}
