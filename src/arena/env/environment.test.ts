import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damaged } from '../../../test/support/damage.ts';
import { findGame, playBots, startMatch } from '../../../test/support/games.ts';
import { partsOf, withValueAt } from '../../core/json-parts.ts';
import { nextSeed } from '../../core/seeds.ts';
import { BuiltInSeat, findBuiltIn } from '../../referee/seat.ts';
import { Environment } from './environment.ts';
import { Episodes } from './episodes.ts';
import { MASKED_IN_A_ROW } from './learner.ts';
import { Rival } from './rival.ts';

function open(id: string, { seat = 0, vs = '', ...world } = {}) {
  const game = findGame(id);
  const seating = vs ? (match) => new Rival(match, new BuiltInSeat(findBuiltIn(game, vs)), {}) : undefined;
  const environment = new Environment(new Episodes(startMatch(game, world).setup, seat, seating));
  return async (request) =>
    JSON.parse(
      JSON.stringify(
        await environment.answerLine(typeof request === 'string' ? request : JSON.stringify(request)),
      ),
    );
}

const reset = (seed: number, env = 0) => ({ type: 'reset', env, seed: String(seed) });
const step = (action: object, env = 0) => ({ type: 'step', env, action });
const choose = (...choices: unknown[]) => ({ type: 'choose', choices });

test.each([
  ['hunt', ['careful'], 0],
  ['race', ['pathfinder', 'random'], 0],
  ['race', ['random', 'pathfinder'], 1],
  ['dig', ['champion', 'random'], 1],
  ['dig', ['random', 'champion'], 0],
])("%s with %j in seat %i is the referee's own game", async (id, bots, seat) => {
  const { match } = await playBots(findGame(id), bots, { seed: 5 });
  const ask = open(id, { seat, vs: bots[1 - seat] });
  const again = startMatch(findGame(id), { seed: 5 });
  let answer = await ask(reset(5));
  for (const action of match.actions) {
    if (again.seat === seat) {
      const { view, events } = again.turnMessage();
      expect(answer).toMatchObject({ view, events, legal: again.legalActions(), done: false });
      answer = await ask(step(action));
    }
    again.submit(action);
  }
  expect(answer).toMatchObject({
    done: true,
    legal: [],
    ending: match.outcome.ending,
    score: match.outcome.scores[seat],
  });
  expect(await ask(step(match.actions[0]))).toEqual({ refused: 'the game is over' });
});

test('a clone meets the same luck and the same opponent, and a refusal changes nothing', async () => {
  const ask = open('race', { vs: 'random' });
  const teleport = { type: 'teleport' };
  const [, before, copy] = await ask([reset(2), step(teleport), { type: 'clone', to: -7 }]);
  expect(copy).toEqual(before);
  for (let times = 0; times < 4; times++)
    expect((await ask(step({ type: 'fly' }))).refused).toMatch(/"type"/);
  const [own, other] = await ask([0, -7].flatMap((env) => [step(teleport, env), step(teleport, env)])).then(
    (all) => [all.slice(0, 2), all.slice(2)],
  );
  expect(own).toEqual(other);
  expect(own[1].view).not.toEqual(before.view);
});

test('without an opponent the caller plays both seats', async () => {
  const ask = open('race');
  const answers = await ask([reset(1), step({ type: 'teleport' }), { type: 'spaces' }]);
  expect(answers).toMatchObject([
    { seat: 0 },
    { seat: 1, view: { rival: { specials: 3 } } },
    { error: expect.stringMatching(/--both/) },
  ]);
});

test('imagines from messages, from a game of its own, and again from the last', async () => {
  const match = startMatch(findGame('cavern'), { seed: 3 });
  const turns = [match.turnMessage()];
  const ask = open('cavern');
  await ask(reset(3));
  for (let steps = 0; steps < 3; steps++) {
    const action = match.legalActions().at(-1);
    match.submit(action);
    turns.push(match.turnMessage());
    await ask(step(action));
  }
  const ways = [{ start: match.startMessage(0), turns }, {}, { from: 0 }, { from: 1 }];
  const answers = await ask(
    ways.map((way, index) => ({ type: 'imagine', env: index + 1, seed: '9', ...way })),
  );
  for (let steps = 0; steps < 12; steps++) {
    expect(answers.slice(1)).toEqual([answers[0], answers[0], answers[0]]);
    const action = answers[0].legal.at(-1);
    answers.splice(0, 4, ...(await ask([1, 2, 3, 4].map((env) => step(action, env)))));
  }
});

test('an opponent takes up an imagined game, and a clone of it', async () => {
  const ask = open('race', { seat: 1, vs: 'random' });
  const move = { type: 'move', dir: 'N' };
  await ask([
    reset(1),
    step(move),
    { type: 'imagine', env: 1, from: 0, seed: 2 },
    step(move, 1),
    { type: 'clone', env: 1, to: 2 },
  ]);
  const [own, other] = await ask([step(move, 1), step(move, 2)]);
  expect(own).toEqual(other);
  expect(own).toMatchObject({ seat: 1, done: false });
});

test.each([
  ['{"type": "reset"', /no JSON/],
  ['7', /JSON object/],
  [{ type: 'constructor' }, /unknown request "constructor"/],
  [{ type: 'reset', seed: 'x' }, /"x" is not a whole number/],
  ['{"type": "reset", "seed": 9007199254740993}', /in quotes/],
  [{ type: 'reset', env: 0.5 }, /"env"/],
  [step({}, 3), /env 3 has no game/],
  [{ type: 'clone' }, /"to"/],
  [{ type: 'clone', from: 1, to: 0 }, /"from"/],
  [{ type: 'imagine', seed: 1 }, /needs "start" and "turns"/],
  [{ type: 'imagine', seed: 1, turns: [], start: { game: 'race', seat: 0, options: {} } }, /not of hunt/],
  [choose(0), /no game that "choose" started/],
  [choose('1', 6), /from 0 to 5, not "6"/],
])('%j gets an error, and changes nothing', async (request, cause) => {
  const ask = open('hunt');
  const { seed: _, ...before } = await ask(reset(1));
  expect(await ask(request)).toEqual({ error: expect.stringMatching(cause) });
  expect(await ask({ type: 'clone', to: 1 })).toEqual(before);
});

test.each(['hunt', 'race', 'cavern', 'dig', 'rogue'])(
  'damaged requests about %s are all answered',
  async (id) => {
    const match = startMatch(findGame(id), {
      settings: id === 'rogue' ? { rules: 'kata', width: 5, height: 4 } : {},
    });
    const imagining = {
      type: 'imagine',
      seed: '1',
      start: match.startMessage(0),
      turns: [match.turnMessage()],
    };
    const ask = open(id);
    const line = JSON.stringify([
      imagining,
      { type: 'clone', to: 1 },
      step(match.legalActions()?.[0] ?? {}, 1),
    ]);
    await fc.assert(
      fc.asyncProperty(damaged(line), async (text) => {
        for (const answer of [await ask(text)].flat())
          expect(['view', 'error', 'refused'].some((key) => key in answer)).toBe(true);
      }),
      { numRuns: 150 },
    );
  },
);

test('a list that is too deep to be written gets an answer, wherever it stands in a request', async () => {
  const match = startMatch(findGame('hunt'));
  const start = { ...match.startMessage(0), options: { ...match.state.options, more: 0 } };
  const imagining = { type: 'imagine', seed: 1, start, turns: [match.turnMessage()] };
  const deep = '['.repeat(20_000) + ']'.repeat(20_000);
  const ask = open('hunt');
  for (const request of [reset(1), step(match.legalActions()[0]), choose('1'), imagining]) {
    for (const { path } of partsOf(request).filter(({ path }) => !path.some((key) => key > 0))) {
      const answer = await ask(JSON.stringify(withValueAt(request, path, 'DEEP')).replace('"DEEP"', deep));
      expect(['view', 'error', 'refused'].some((key) => key in answer)).toBe(true);
    }
    await ask(request);
  }
});

test('damaged requests for training are all answered', async () => {
  const ask = open('hunt');
  const line = JSON.stringify([reset(4, 2), choose('7', null), choose(0, 1), { type: 'render', env: 1 }]);
  await fc.assert(
    fc.asyncProperty(damaged(line), async (text) => {
      for (const answer of [await ask(text)].flat())
        expect(['view', 'error', 'rewards', 'text'].some((key) => key in answer)).toBe(true);
    }),
    { numRuns: 200 },
  );
});

describe('choices', () => {
  test('a game with no seed is the next of the chain, and a finished one takes no more', async () => {
    const ask = open('hunt', { settings: { maxTurns: 1, pits: 0, bats: 0 } });
    const ends = (await ask([choose('7'), choose(0), choose(0), choose(null), choose(0)])).map(
      (answer) => answer.error ?? answer.ended[0],
    );
    const end = { index: 0, ending: 'out-of-turns', score: 0, truncated: true };
    expect(ends).toEqual([
      undefined,
      { ...end, seed: '7' },
      expect.stringMatching(/is over/),
      undefined,
      { ...end, seed: String(nextSeed(7n)) },
    ]);
  });

  test('a masked one changes nothing, until so many in a row give the game up', async () => {
    const ask = open('dig', { seat: 1, vs: 'random' });
    const [, first] = await ask([choose('1'), choose(3)]);
    const answers = await ask(Array(MASKED_IN_A_ROW).fill(choose(3)));
    expect(first.rewards).toEqual([-1]);
    expect(answers.at(-2)).toEqual({ ...first, rewards: [0], masked: [0] });
    expect(answers.at(-1)).toMatchObject({ rewards: [-36], ended: [{ score: 37, truncated: true }] });
  });

  test('a game that the opponent wins at once is paid on the first choice', async () => {
    const ask = open('race', { seat: 1, vs: 'pathfinder', map: ['2 3\n1O#\n**2\n'] });
    const [start, end] = await ask([choose('1'), choose(0)]);
    expect([start.ended, end.ended]).toMatchObject([
      [],
      [{ ending: 'treasure', score: 0, truncated: false }],
    ]);
  });
});
