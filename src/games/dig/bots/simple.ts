import type { BuiltInBot, TurnMessage } from '../../../core/bot.ts';
import { Random } from '../../../core/random.ts';
import type { Dig } from '../schemas.ts';
import { allVertices, edgesOfPath } from '../world/edges.ts';

export const simple: BuiltInBot<Dig> = {
  name: 'simple',
  summary: 'digs straight up; probes a checkerboard, which touches every street',
  start({ options: { n, p }, botSeed }) {
    const column = new Random(botSeed).between(0, n);
    const decide = ({ view }: TurnMessage<Dig>): Dig['action'] => {
      if (view.role === 'tunneler') {
        return { type: 'dig', edges: edgesOfPath(Array.from({ length: n + 1 }, (_, y) => [column, y])) };
      }
      if (view.round > p) return { type: 'guess', edges: view.found };
      return {
        type: 'probe',
        vertices: view.round < p ? [] : allVertices(n).filter(([x, y]) => (x + y) % 2),
      };
    };
    return Object.assign(decide, { explain: () => 'Dig straight; probe every second intersection.' });
  },
};
