import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { cavern } from '../../games/cavern/game.ts';
import { dig } from '../../games/dig/game.ts';
import { race } from '../../games/race/game.ts';
import { Match } from '../../referee/match.ts';
import { createSetup } from '../../referee/setup.ts';
import { trailsOf } from './choices.ts';
import { comparePlay } from './play-likeness.ts';
import { fewPairs, rank } from './ranking.ts';

const range = (count) => [...Array(count).keys()];

/** Thirty games of twenty choices. Every fourth is open, and goes by the bot's taste; the rest are forced. */
function bot(taste, { isSameGame = false, slipsAt = -1 } = {}) {
  const trails = range(30).map((round) => {
    const game = isSameGame ? 0 : round;
    const dice = new Random(BigInt(taste * 1000 + game));
    let hash = game;
    const choices = range(20).map((turn) => {
      const choice = turn === slipsAt ? 3 : turn % 4 === 3 ? dice.int(3) : 0;
      hash = (hash * 4099 + choice + 1000) % 1_000_000_000_039;
      return hash;
    });
    return [String(round), { kind: '0', start: game, choices: Float64Array.from(choices) }];
  });
  return new Map(trails);
}
const others = (count) => range(count).map((index) => bot(100 + index));

test.each([3, 10, 60])(
  'among %i others, a copy gets 1 and strangers little, for all their forced moves',
  (count) => {
    const play = comparePlay([bot(1), bot(1), ...others(count)], []);
    expect(play(0, 1)).toBe(1);
    expect(Math.max(...range(count).map((other) => play(0, other + 2)))).toBeLessThan(0.35);
  },
);

test('a copy that parts late in every game is still high', () => {
  expect(comparePlay([bot(1), bot(1, { slipsAt: 19 }), ...others(10)], [])(0, 1)).toBeGreaterThan(0.6);
});

test('what the starter or most of the class does is no finding, but a ring is', () => {
  const five = range(5).map(() => bot(1));
  expect(comparePlay([...five, ...others(5)], [])(0, 4)).toBe(1);
  expect(comparePlay([...five, ...others(5)], [bot(1)])(0, 4)).toBe(0);
  expect(comparePlay([...five, ...five, ...five, ...others(5)], [])(0, 4)).toBe(0);
});

test('one game played thirty times is the evidence of one game', () => {
  const bots = [1, 1, 2, 3, 4].map((taste) => bot(taste, { isSameGame: true }));
  expect(comparePlay(bots, [])(0, 1)).toBeLessThanOrEqual(0.5);
});

test('bots that never moved get 0', () => {
  expect(comparePlay([new Map(), new Map()], [])(0, 1)).toBe(0);
});

function played(game, names) {
  const match = new Match(createSetup(game), 1n);
  const policies = names.map((name, seat) =>
    game.bots.find((one) => one.name === name).start(match.startMessage(seat)),
  );
  while (!match.outcome) match.submit(policies[match.seat](match.turnMessage()));
  return match.actions;
}
const trails = (game, actions, seat = 0) => trailsOf(createSetup(game), 1n, seat, actions);

test('in Cavern a walk is its steps, and the scram starts alike after any way to the Orb', () => {
  const actions = played(cavern, ['greedy']);
  const steps = actions.flatMap(cavern.splitAction);
  expect(steps.length).toBeGreaterThan(actions.length);
  expect(trails(cavern, steps)).toEqual(trails(cavern, actions));
  const [greedy, random] = [trails(cavern, actions), trails(cavern, played(cavern, ['random']))];
  expect(random[0].choices).not.toEqual(greedy[0].choices);
  expect([random[1].kind, random[1].start]).toEqual(['0 scram', greedy[1].start]);
});

test('in Dig the order of probes and edges is no choice, but x and y are', () => {
  const actions = played(dig, ['simple', 'simple']);
  const reversed = actions.map(({ type, edges, vertices }) =>
    edges
      ? { edges: edges.map((edge) => edge.toReversed()).reverse(), type }
      : { type, vertices: vertices.toReversed() },
  );
  for (const seat of [0, 1]) expect(trails(dig, reversed, seat)).toEqual(trails(dig, actions, seat));
  const probe = (vertex) => trails(dig, [actions[0], { type: 'probe', vertices: [vertex] }], 1);
  expect(probe([1, 2])).not.toEqual(probe([2, 1]));
});

test("a trail has only the seat's own choices", () => {
  const actions = played(race, ['pathfinder', 'random']);
  expect(trails(race, actions, 1)[0].choices.length).toBe(Math.floor(actions.length / 2));
});

test('a translation ranks above two middling figures, and a large ring crowds out no finding', () => {
  const ring = range(20).flatMap((b) => range(b).map((a) => ({ a, b, code: 1, play: 1 })));
  const translation = { a: 30, b: 31, code: 0, play: 0.9 };
  const listed = rank([{ a: 32, b: 33, code: 0.5, play: 0.5 }, translation, ...ring]);
  expect(listed).toEqual([...ring, translation]);
  expect(fewPairs(listed, 25)).toContain(translation);
  expect(rank([{ a: 0, b: 1, code: 0, play: 0 }])).toEqual([]);
});
