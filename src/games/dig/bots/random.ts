import type { BuiltInBot } from '../../../core/bot.ts';
import { Random } from '../../../core/random.ts';
import type { Dig, Vertex } from '../schemas.ts';
import { allVertices, edgesOfPath } from '../world/edges.ts';

export const random: BuiltInBot<Dig> = {
  name: 'random',
  summary: 'digs any which way but down; probes at random and guesses only what it saw',
  start({ options, botSeed }) {
    const { n, p } = options;
    const dice = new Random(botSeed);
    return ({ view }) => {
      if (view.role === 'tunneler') return { type: 'dig', edges: edgesOfPath(stagger(options, dice)) };
      if (view.round > p) return { type: 'guess', edges: view.found };
      return { type: 'probe', vertices: allVertices(n).filter(() => dice.chance(0.5 / p)) };
    };
  },
};

function stagger({ n, k }: Dig['options'], dice: Random): Vertex[] {
  const path: Vertex[] = [[dice.between(0, n), 0]];
  for (let spare = k - n; path.at(-1)![1] < n; ) {
    const [x, y] = path.at(-1)!;
    const aside = x + dice.between(-1, 1);
    const goesAside = spare > 0 && aside !== x && aside >= 0 && aside <= n && aside !== path.at(-2)?.[0];
    path.push(goesAside ? [aside, y] : [x, y + 1]);
    if (goesAside) spare--;
  }
  return path;
}
