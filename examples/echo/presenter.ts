import type { Outcome } from '../../src/core/game.ts';
import { bold, type Picture, span } from '../../src/core/picture.ts';
import type { Presenter } from '../../src/core/presenter.ts';
import { plural } from '../../src/core/text.ts';
import type { Echo } from './schemas.ts';

function draw({ first, last, calls }: Echo['view'], caver?: number): Picture {
  const shafts = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return {
    status: [[span(plural(calls, 'call'))]],
    board: [shafts.map((shaft) => (shaft === caver ? bold(' @ ', 'hero') : span(`[${shaft}]`, 'lamp')))],
    messages: [],
  };
}

function ending({ ending, scores }: Outcome): string {
  return ending === 'found' ? `Found, with ${plural(scores[0]!, 'call')}.` : 'The search was given up.';
}

export const presenter: Presenter<Echo> = {
  screen({ shafts }) {
    let view: Echo['view'] = { first: 1, last: shafts, calls: 0 };
    return {
      keys: [{ keys: '1-9', does: 'call down a shaft' }],
      see(sight) {
        view = sight.view;
      },
      draw: () => draw(view),
      press: (key) => (/^[1-9]$/.test(key) ? { type: 'call', shaft: Number(key) } : undefined),
      ending: (outcome) => [ending(outcome)],
    };
  },

  drawTruth: (truth) => draw(truth, truth.caver),

  dialogue: (_options, io) => ({
    async ask(_seat, { view, error }) {
      if (error) io.write(`No: ${error}.\n`);
      io.write(`Which shaft, from ${view.first} to ${view.last}? `);
      return { type: 'call', shaft: Number(await io.readLine()) };
    },
    end: (outcome) => io.write(`${ending(outcome)}\n`),
  }),
};
