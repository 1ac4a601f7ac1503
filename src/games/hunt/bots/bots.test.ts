import { expect, test } from 'vitest';
import { startMatch } from '../../../../test/support/games.ts';
import { Random } from '../../../core/random.ts';
import { Match } from '../../../referee/match.ts';
import { findBuiltIn } from '../../../referee/seat.ts';
import { hunt } from '../game.ts';
import { Clues } from './clues.ts';
import { Knowledge } from './knowledge.ts';

const grid = (side: number) =>
  Array.from({ length: side * side }, (_, room) => [
    ...((room + 1) % side ? [[room, room + 1]] : []),
    ...(room + side < side * side ? [[room, room + side]] : []),
  ]).flat();

function winRate(bot: string, games: number, settings = {}, watch = (_match) => () => {}) {
  const { setup } = startMatch(hunt, { settings });
  let wins = 0;
  for (let seed = 1; seed <= games; seed++) {
    const match = new Match(setup, BigInt(seed));
    const policy = findBuiltIn(hunt, bot).start(match.startMessage(0));
    const onTurn = watch(match);
    while (!match.outcome) {
      onTurn();
      const { refused } = match.submit(policy(match.turnMessage()));
      if (refused) throw new Error(`seed ${seed}: ${refused}`);
    }
    wins += match.outcome.scores[0];
  }
  return wins / games;
}

test.each([
  ['random', 20_000, {}, 0.2, 0.225],
  ['careful', 2000, {}, 0.83, 0.88],
  ['champion', 600, {}, 0.996, 1],
  ['champion', 1500, { arrows: 5 }, 0.925, 1],
  ['champion', 60, { deadlyGuard: true, maxTurns: null }, 1, 1],
  ['champion', 30, { pits: 16, bats: 16 }, 0.95, 1],
  ['champion', 25, { edges: grid(7), pits: 6, bats: 6 }, 0.75, 1],
])('%s over %i games with options %#', (bot, games, settings, least, most) => {
  const rate = winRate(bot, games, settings);
  expect(rate).toBeGreaterThanOrEqual(least);
  expect(rate).toBeLessThanOrEqual(most);
});

test.each([{}, { pits: 1, bats: 9 }, { edges: grid(9), pits: 12, bats: 12 }])(
  'whatever is played, what is taken as proven is true (options %#)',
  (settings) => {
    const faults = new Set();
    winRate('random', 150, settings, (match) => {
      const knowledge = new Knowledge(match.state.options);
      return () => {
        knowledge.observe(match.turnMessage());
        const { guard, pits, bats } = match.state.reveal();
        for (const [odds, rooms] of [
          [knowledge.guard, [guard]],
          [knowledge.pits(), pits],
          [knowledge.bats(), bats],
        ]) {
          const isWrong = (room, index) => !(rooms.includes(room) ? odds[index] > 0 : odds[index] < 1 - 1e-9);
          if (knowledge.graph.numbers.some(isWrong)) faults.add(match.seed);
        }
      };
    });
    expect([...faults]).toEqual([]);
  },
);

test('the odds from clues are those of counting every deal', () => {
  const random = new Random(3);
  const rooms = [...Array(10).keys()];
  const all = [...Array(1024).keys()].map((bits) => rooms.filter((room) => bits & (1 << room)));
  for (let trial = 0; trial < 60; trial++) {
    const truth = random.shuffle([...rooms]).slice(0, random.between(1, 6));
    const clues = new Clues(10, truth.length, { work: 0 });
    let deals = all.filter((deal) => deal.length === truth.length);
    for (let clue = 0; clue < 4; clue++) {
      const group = random.shuffle([...rooms]).slice(0, 3);
      const isSensed = (deal) => group.some((room) => deal.includes(room));
      clues[isSensed(truth) ? 'someIn' : 'noneIn'](group);
      deals = deals.filter((deal) => isSensed(deal) === isSensed(truth));
    }
    const shares = rooms.map((room) => deals.filter((deal) => deal.includes(room)).length / deals.length);
    expect(clues.odds()).toEqual(shares.map((share) => expect.closeTo(share, 9)));
  }
});

test('with two turns left, the champion shoots at a smell and explores no more', () => {
  const map = ['{"start": 1, "guard": 3, "pits": [17], "bats": [10]}'];
  const match = startMatch(hunt, { map, settings: { maxTurns: 3, arrows: 1 } });
  const policy = findBuiltIn(hunt, 'champion').start(match.startMessage(0));
  policy.observe(match.turnMessage());
  match.submit({ type: 'move', room: 2 });
  expect(policy(match.turnMessage()).type).toBe('shoot');
});

test("the hint gives each exit's chances", () => {
  const match = startMatch(hunt, { map: ['{"start": 1, "guard": 3, "pits": [10], "bats": []}'] });
  const policy = findBuiltIn(hunt, 'champion').start(match.startMessage(0));
  policy.observe(match.turnMessage());
  match.submit({ type: 'move', room: 2 });
  policy(match.turnMessage());
  expect(policy.explain()).toBe(
    'Go to 1: to explore. Room 1: pit 0%, bats 0%, guard 0%. ' +
      'Room 10: pit 50%, bats 0%, guard 50%. Room 3: pit 50%, bats 0%, guard 50%.',
  );
});
