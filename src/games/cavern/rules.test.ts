import { describe, expect, test } from 'vitest';
import { drawnCavern } from '../../../test/support/caverns.ts';
import { startMatch } from '../../../test/support/games.ts';
import { cavern } from './game.ts';
import { multiplierFor } from './world/scoring.ts';

const move = (to) => ({ type: 'move', to });
const walk = (...path) => ({ type: 'walk', path });
const leave = { type: 'leave' };

// Four tiles and a way out of cost 2, so the budget is trunc(2 + 9.6) = 11.
const corridor = drawnCavern(['E1O3']);
const toOrb = [move(1), move(2)];

function play(map, actions) {
  const match = startMatch(cavern, { map });
  for (const action of actions) expect(match.submit(action)).not.toHaveProperty('refused');
  return match;
}

test.each([
  [10, 10, 1.3],
  [0, 0, 1.3],
  [20, 10, 1.2],
  [40, 10, 1],
  [41, 10, 1],
])('%i steps where %i would do give a multiplier of %d', (steps, minFind, multiplier) => {
  expect(multiplierFor(steps, minFind)).toBeCloseTo(multiplier, 12);
});

test.each([
  ['the straight way out', [walk(1, 0), leave], 'escaped', 130],
  ['gold counts once', [walk(3, 2, 3, 2, 1, 0), leave], 'escaped', 520],
  ['passing over the exit', [walk(1, 0, 1, 2, 3, 2, 1, 0), leave], 'escaped', 520],
  ['gold that is left behind', [walk(1, 0), { ...leave, goldLeft: 90 }], 'escaped', 13],
  ['leaving all of it behind', [walk(1, 0), { ...leave, goldLeft: 100 }], 'escaped', 0],
  ['leaving off the exit', [walk(3, 2, 1), leave], 'stranded', 0],
  ['spending all there is, off the exit', [walk(3, 2, 3, 2, 3, 2, 3, 2, 1, 0, 1), leave], 'stranded', 0],
  ['overspending onto the exit', [walk(3, 2, 3, 2, 3, 2, 3, 2, 1, 0, 1, 0)], 'crushed', 0],
])('%s', (_, actions, ending, score) => {
  expect(play(corridor, [...toOrb, ...actions]).outcome).toMatchObject({ ending, scores: [score] });
});

test.each([-1, 101])('%i gold cannot be left behind of 100', (goldLeft) => {
  expect(play(corridor, [...toOrb, walk(1, 0)]).submit({ ...leave, goldLeft })).toHaveProperty('refused');
});

test('the last unit of the budget can be spent', () => {
  const map = drawnCavern(['E1O3'], (from, to) => (from === 2 && to === 3 ? 8 : 1));
  const match = play(map, [...toOrb, walk(3, 2, 1, 0)]);
  expect(match.state.view(0)).toEqual({ phase: 'scram', at: 0, exit: 0, stepsLeft: 0, gold: 400 });
  match.submit(leave);
  expect(match.outcome.stats).toEqual([{ steps: 2, minFind: 2, multiplier: 1.3, gold: 400 }]);
});

test('the gold under the Orb is picked up before the map is sent', () => {
  const map = corridor.map((text) => text.replace('2,0,2,0,', '2,0,2,70,'));
  const { view, events } = play(map, toOrb).turnMessage();
  expect(view.gold).toBe(70);
  expect(events[0].tiles.map(({ gold }) => gold)).toEqual([0, 100, 0, 300]);
});

test.each([
  [[], move(2), 'no edge leads from tile 0 to tile 2; go to 1'],
  [[], walk(1), '"walk" is for the scram phase; until the Orb is found, only "move"'],
  [toOrb, walk(), 'a walk needs at least one tile'],
  [toOrb, walk(3, 2, 0), 'no edge leads from tile 2 to tile 0; go to 1 or 3'],
])('after %j, %j is refused and changes nothing', (before, action, refused) => {
  const match = play(corridor, before);
  const truth = JSON.stringify(match.state.reveal());
  expect(match.submit(action)).toEqual({ refused });
  expect(JSON.stringify(match.state.reveal())).toBe(truth);
});

describe('the find phase', () => {
  function pace(steps) {
    const { state } = startMatch(cavern, { map: corridor });
    for (let step = 1; step <= steps; step++) state.act(move(step % 2));
    return state;
  }

  test('may reach the Orb on step 100,000', () => {
    const state = pace(99_999);
    state.act(move(2));
    expect([state.outcome, state.phase]).toEqual([null, 'scram']);
  });

  test('ends there otherwise', () => {
    const stats = [{ steps: 100_000, minFind: 2, multiplier: null, gold: 0 }];
    expect(pace(100_000).outcome).toEqual({ ending: 'lost', scores: [0], stats });
  });

  test('ends on a tile that no edge leaves', () => {
    const [find, scram] = drawnCavern(['.EO']);
    expect(play([find.replace('FLOOR=1-1', 'FLOOR='), scram], [move(0)]).outcome.ending).toBe('trapped');
  });

  test('is over at once where the Orb lies on the entrance', () => {
    const [, scram] = corridor;
    const match = play([scram, scram], []);
    expect(match.turnMessage()).toMatchObject({ view: { phase: 'scram' }, events: [{ type: 'map' }] });
  });
});

test('a walk splits into its moves', () => {
  expect([walk(3, 2), leave].flatMap(cavern.splitAction)).toEqual([move(3), move(2), leave]);
});

test('along free edges a scram has 3,000,000 steps, and can still be ended', () => {
  const free = '1:2,trgt:1\n0,0,0,0,ENTRANCE=1-0\n1,0,1,5,ORB=0-0';
  const { state } = play([free, free], [move(1)]);
  const pacing = { type: 'walk', path: new Array(1_500_000).fill(0).map((_, step) => step % 2) };
  expect([state.act(pacing), state.act(pacing)]).toEqual([[], []]);
  expect(state.act(move(0))).toEqual({ refused: 'too many steps: the limit is 3,000,000 a scram' });
  state.act(leave);
  expect(state.outcome).toMatchObject({ ending: 'escaped', scores: [6] });
});
