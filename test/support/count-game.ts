/**
 * The text of a game of one's own whose every score can be worked out by hand. A seat says a number from 0 to 9
 * once, and scores it times the rules version. `act` is code that runs first in each action, and `top` in the module.
 */
export function countGame({
  versions = 1,
  act = '',
  view = '{ version }',
  seats = 1,
  best = 'version',
  top = '',
  legal = '',
  forfeit = 'Number(other !== seat)',
} = {}) {
  return `import { z } from 'karst/game'; ${top}
const under = (version) => ({
  id: 'count', title: 'Count', summary: 'Say a number.', rules: ['More is better.'], rulesVersion: version,
  seats: ['first', 'second'].slice(0, ${seats}).map((name) => ({ name, better: 'high', clock: 60000 })),
  schemas: {
    options: z.strictObject({}), view: z.object({ version: z.int()${legal && ', legal: z.array(z.object({ say: z.int() }))'} }),
    action: z.object({ say: z.int().min(0).max(9) }), event: z.never(),
  },
  bots: [{ name: 'champion', summary: 'says the version', start: () => () => ({ say: ${best} }) }],
  start(options) {
    const scores = [];
    const end = (ending, all) => ({ ending, scores: all, stats: all.map(() => ({})) });
    return {
      options, outcome: null, reveal: () => ({ scores }), view: () => (${legal ? `{ version, legal: ${legal} }` : view}),
      get seat() { return scores.length; },
      forfeit: (seat) => end('forfeit', [0, 1].slice(0, ${seats}).map((other) => ${forfeit})),
      act({ say }) {
        ${act}
        if (scores.push(say * version) === ${seats}) this.outcome = end('said', scores);
        return [];
      },
    };
  },
});
export default { ...under(${versions}), earlier: ${versions} > 1 ? [under(1)] : [] };
`;
}

/** A bot for it. `say` may use `start`. */
export const sayer = (say: string | number) => `export default (start) => () => ({ say: ${say} });\n`;
