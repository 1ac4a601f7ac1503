import type { BuiltInBot, TurnMessage } from '../../../../core/bot.ts';
import { Random } from '../../../../core/random.ts';
import type { Dig } from '../../schemas.ts';
import { Detector } from './detector.ts';
import { hint } from './hint.ts';
import { digTunnel } from './tunneler.ts';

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
