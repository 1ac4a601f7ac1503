import { expect, test } from 'vitest';
import { findGame, startMatch } from '../../test/support/games.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import { PERSON, Session } from './session.ts';
import { Timeline } from './timeline.ts';

const race = findGame('race');
const PLAYERS = [PERSON, { name: 'pathfinder', bot: 'pathfinder' }];

function playOn(session: Session, turns: number) {
  while (session.turns < turns) expect(session.act(session.advise().action)).not.toHaveProperty('refused');
  return session;
}

const sightsOf = (session: Session) => {
  const sights = [];
  session.watch(0, (sight) => sights.push(sight));
  return sights;
};

test('a resumed session shows, advises and records as one that was never left', () => {
  const whole = new Session(startMatch(race), PLAYERS);
  const live = sightsOf(whole);
  const saved = playOn(whole, 4).record();
  expect(saved).toMatchObject({ seats: ['person', 'pathfinder'], bots: [null, 'pathfinder'], outcome: null });

  const resumed = new Session(Timeline.open(saved, BUILT_IN_GAMES).end(), PLAYERS);
  const retold = sightsOf(resumed);
  expect([...resumed.earlierTurns()].map(([seat]) => seat)).toEqual([0, 1, 0, 1]);
  expect(playOn(resumed, 8).record()).toEqual(playOn(whole, 8).record());
  expect(retold).toHaveLength(9);
  expect(retold).toEqual(live);
});

test('pushing actions in and being asked for them give the same game', async () => {
  const [pushed, asked] = [0, 1].map(
    () => new Session(startMatch(race, { settings: { maxTurns: 6 } }), PLAYERS),
  );
  const sights = [pushed, asked].map(sightsOf);
  while (!pushed.match.outcome) pushed.act(pushed.advise().action);
  await asked.play({ ask: async () => asked.advise().action }, { now: () => 0 });
  expect(asked.record()).toEqual(pushed.record());
  expect(sights[1]).toEqual(sights[0]);
});

test('a refused action is shown to nobody', () => {
  const session = new Session(startMatch(race));
  const sights = sightsOf(session);
  expect(session.act({ type: 'dance' })).toHaveProperty('refused');
  expect([sights.length, session.turns]).toEqual([1, 0]);
});
