// Guess a number, in one seat, with a map, par and a screen.
import { contentLines, fileError, Random, span, z } from 'karst/game';

const numberOf = (seed) => new Random(seed).between(1, 50);

function start(options, seed, map = { number: numberOf(seed) }) {
  const range = { low: 1, high: 50, guesses: 0 };
  const end = (ending, cost) => ({
    ending,
    scores: [51 - cost],
    stats: [{ found: Number(ending === 'found') }],
  });
  return {
    options,
    seat: 0,
    outcome: null,
    view: () => ({ ...range }),
    mayKnow: () => range,
    act({ guess }) {
      if (guess < range.low || guess > range.high) return { refused: 'that is ruled out' };
      range.guesses++;
      if (guess === map.number) this.outcome = end('found', range.guesses);
      else if (guess < map.number) range.low = guess + 1;
      else range.high = guess - 1;
      return [];
    },
    forfeit: () => end('forfeit', 51),
    reveal: () => ({ ...range, number: map.number }),
  };
}

function parse([file]) {
  const text = contentLines(file)[0]?.text ?? '';
  if (!/^[1-4]?\d$|^50$/.test(text) || text === '0') throw fileError(file.name, 'not a number from 1 to 50');
  return { number: Number(text) };
}

function screen() {
  let view = { low: 0, high: 0 };
  return {
    keys: [],
    see(sight) {
      view = sight.view;
    },
    draw: () => ({ status: [], board: [[span(`${view.low} to ${view.high}`)]], messages: [] }),
    press: (key) => (key === 'enter' ? { guess: view.low } : undefined),
    ending: () => ['Over.'],
  };
}

export default {
  id: 'guess',
  title: 'Guess',
  summary: 'Find the number.',
  rules: [],
  rulesVersion: 2,
  seats: [{ name: 'guesser', better: 'high', clock: 60_000 }],
  schemas: {
    options: z.strictObject({ top: z.int().default(50).describe('unused') }),
    view: z.object({ low: z.int(), high: z.int(), guesses: z.int(), extra: z.any().optional() }),
    action: z.object({ guess: z.int() }),
    event: z.never(),
  },
  maps: { parts: ['number'], parse, print: (_, seed) => [`${numberOf(seed)}\n`] },
  par: {
    stat: 'found',
    solve: async (_, seed) => ({ best: 1, bound: 1, actions: [{ guess: numberOf(seed) }] }),
  },
  bots: [
    {
      name: 'random',
      summary: 'any number that is left',
      start({ botSeed }) {
        const chance = new Random(botSeed);
        return ({ view }) => ({ guess: chance.between(view.low, view.high) });
      },
    },
  ],
  presenter: { screen },
  start,
};
