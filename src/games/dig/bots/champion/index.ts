import type { BuiltInBot, TurnMessage } from '../../../../core/bot.ts';
import { Random } from '../../../../core/random.ts';
import { plural } from '../../../../core/text.ts';
import { listPoints } from '../../presenter/wording.ts';
import type { Dig } from '../../schemas.ts';
import { cornersOf } from '../../world/tunnel.ts';
import { Detector } from './detector.ts';
import { digTunnel } from './tunneler.ts';

const POINTS_IN_A_HINT = 24;

export const champion: BuiltInBot<Dig> = {
  name: 'champion',
  summary: 'plans its probes on tunnels that fit the reports, and is never wrong; digs a mix of hard tunnels',
  start({ options, botSeed }) {
    const random = new Random(botSeed);
    const detector = new Detector(options, random);
    let action: Dig['action'] | undefined;
    let isLastRound = false;

    const decide = ({ view }: TurnMessage<Dig>): Dig['action'] => {
      isLastRound = view.role === 'detector' && view.round === options.p;
      action =
        view.role === 'tunneler' ? { type: 'dig', edges: digTunnel(options, random) } : detector.decide(view);
      return action;
    };
    const observe = ({ view }: TurnMessage<Dig>): void => {
      if (view.role === 'detector') detector.observe(view);
    };
    const explain = (): string => (action ? hint(action, isLastRound, detector.isSure) : '');
    return Object.assign(decide, { observe, explain });
  },
};

function hint(action: Dig['action'], isLastRound: boolean, isSure: boolean): string {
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
