import { expect, test } from 'vitest';
import { findGame, GAMES, playBots, startMatch } from '../../test/support/games.ts';
import { optionsForPeople } from '../core/options.ts';
import { Coach } from './coach.ts';
import { dailyLine, usualBots } from './daily.ts';
import { fateOf } from './fate.ts';
import { continues, recordReplay } from './replay.ts';
import { holdsSecrets, shownSeats } from './secrecy.ts';
import { PERSON, Session } from './session.ts';

test.each([
  ['hunt', 'won', [1], ['won']],
  ['hunt', 'fell', [0], ['lost']],
  ['cavern', 'escaped', [0], ['won']],
  ['cavern', 'crushed', [0], ['lost']],
  ['rogue', 'died', [9000], ['lost']],
  ['race', 'treasure', [0, 1], ['lost', 'won']],
  ['race', 'draw', [0.5, 0.5], ['even', 'even']],
  ['dig', 'found', [9, 9], ['even', 'won']],
  ['dig', 'missed', [37, 37], ['won', 'lost']],
])('in %s, %s with %j is %j', (id, ending, scores, fates) => {
  expect(scores.map((_, seat) => fateOf(findGame(id), { ending, scores }, seat))).toEqual(fates);
});

test.each([
  ['hunt', { bots: [null] }, [0], false],
  ['hunt', { seats: ['person'] }, [0], false],
  ['hunt', { seats: ['mine.py'] }, undefined, false],
  ['race', { seats: ['person', 'person'] }, [0, 1], false],
  ['dig', { bots: [null, 'champion'] }, [0], true],
  ['dig', { bots: [null, null] }, [1], true],
  ['dig', { bots: [null, null], outcome: {} }, undefined, false],
])('%s with %j shows the seats %j', (id, saved, shown, hasSecrets) => {
  const replay = { outcome: null, seats: saved.bots, ...saved };
  expect([shownSeats(findGame(id), replay), holdsSecrets(findGame(id), replay)]).toEqual([shown, hasSecrets]);
});

test('two people in a game with no open seat are shown nothing', () => {
  expect(
    shownSeats({ ...findGame('dig'), openSeat: undefined }, { outcome: null, seats: ['person', 'person'] }),
  ).toEqual([]);
});

test('a game continues its own past, and no other', async () => {
  const { match } = await playBots(findGame('hunt'), ['champion'], { seed: 3 });
  const whole = recordReplay(match, ['person']);
  const begun = { ...whole, actions: whole.actions.slice(0, 2), outcome: null };
  const others = [whole, { ...begun, seed: '4' }, { ...begun, actions: begun.actions.toReversed() }];
  expect([continues(whole, begun), continues(begun, begun), continues(whole, whole)]).toEqual([
    true,
    true,
    true,
  ]);
  expect(others.map((other) => continues(begun, other))).toEqual([false, false, false]);
});

test.each([
  [20270131, {}, /^Karst Race 2027-01-31 [★✗] (beat|lost to) the champion in \d+ moves$/],
  [20271301, {}, /^none$/],
  [20270131, { width: 9 }, /^none$/],
])('Race on seed %i with %j has the line %s', async (seed, asked, line) => {
  const race = findGame('race');
  const { match } = await playBots(race, ['pathfinder', 'pathfinder'], {
    seed,
    settings: optionsForPeople(race, asked),
  });
  expect(
    dailyLine(
      new Session(
        match,
        usualBots(race).map((bot) => ({ name: 'x', bot })),
      ),
    ) ?? 'none',
  ).toMatch(line);
  expect(dailyLine(new Session(match, [PERSON, PERSON]))).toBeUndefined();
});

test.each(GAMES)('every seat of $id is given a tip at once, and goes on to another by playing', (game) => {
  const session = new Session(startMatch(game));
  const shown = game.seats.map((_, seat) => {
    const learned = [];
    const store = { read: () => learned, write: (names) => void learned.splice(0, Infinity, ...names) };
    const coach = new Coach(game, session.match.state.options, seat, store);
    const names = [];
    session.watch(seat, (sight) => {
      coach.see(sight);
      names.push(coach.tip?.name);
    });
    return names;
  });
  while (session.turns < 3 && !session.match.outcome) session.act(session.advise().action);
  for (const names of shown) expect([typeof names[0], new Set(names).size > 1]).toEqual(['string', true]);
});
