import { adoptGame } from '../../src/core/own-game/adopt.ts';
import { Random, z } from '../../src/core/own-game/toolkit.ts';

function start(options, seed) {
  const caver = new Random(seed).between(1, options.shafts);
  const known = { first: 1, last: options.shafts, calls: 0 };
  return {
    options,
    seat: 0,
    outcome: null,
    view: () => known,
    act({ shaft }) {
      const { first, last } = known;
      if (shaft < first || shaft > last)
        return { refused: `the caver is in a shaft from ${first} to ${last}` };
      known.calls++;
      if (shaft <= caver) known.first = Math.min(shaft + 1, caver);
      if (shaft >= caver) known.last = Math.max(shaft - 1, caver);
      if (shaft !== caver) return [{ type: 'echo', from: caver < shaft ? 'left' : 'right' }];
      this.outcome = { ending: 'found', scores: [known.calls], stats: [{}] };
      return [];
    },
    forfeit: () => ({ ending: 'forfeit', scores: [options.shafts + 1], stats: [{}] }),
    reveal: () => ({ ...known, caver }),
  };
}

const caller = (name: string, choose) => ({
  name,
  summary: name,
  start({ botSeed }) {
    const random = new Random(botSeed);
    return ({ view }) => ({ type: 'call', shaft: choose(view, random) });
  },
});

const definition = {
  id: 'echo',
  title: 'Echo',
  summary: 'Find a lost caver with as few calls as you can.',
  rules: [],
  rulesVersion: 1,
  seats: [{ name: 'rescuer', better: 'low', clock: 10_000 }],
  schemas: {
    options: z.strictObject({ shafts: z.int().min(2).max(9).default(9) }),
    view: z.object({ first: z.int(), last: z.int(), calls: z.int() }),
    action: z.object({ type: z.literal('call'), shaft: z.int() }),
    event: z.object({ type: z.literal('echo'), from: z.enum(['left', 'right']) }),
  },
  bots: [
    caller('random', ({ first, last }, random) => random.between(first, last)),
    caller('champion', ({ first, last }) => Math.floor((first + last) / 2)),
  ],
  start,
};

/** A game so small that a test's bot plays it in one line. */
export const echo = adoptGame(
  (_, module) => Object.assign(module.exports, { default: definition }),
  () => 'echo.ts',
);
