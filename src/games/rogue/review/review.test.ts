import { expect, test } from 'vitest';
import { playBots } from '../../../../test/support/games.ts';
import { faultsOf, reviewOf } from '../../../../test/support/reviews.ts';
import { fight, packAction, rowsOf, unpackActions } from '../../../../test/support/rogue.ts';
import { reviewGame } from '../../../referee/review/review.ts';
import { rogue } from '../game.ts';

const reviewed = (drawing: string, letters: string, settings = {}) =>
  reviewOf(rogue, { map: [rowsOf(drawing).join('\n')], settings }, unpackActions(letters));

const ROOM = '###### #:@h.# #..p.# #...># ######';

test.each([
  ['W', 'hazard', 'You jumped into a chasm'],
  ['ES', 'hazard', 'You walked into the pool of poison.'],
  ['Eh', 'wasted-item', 'You drank a potion with 24 of 24 HP.'],
])('%s is the mistake "%s"', (letters, kind, why) => {
  expect(faultsOf(reviewed(ROOM, letters))).toMatchObject([
    { turn: letters.length, kind, why: expect.stringContaining(why) },
  ]);
});

test('standing on a marked cell is a mistake, and names the attack', () => {
  expect(faultsOf(reviewed('######## #@hhS.># ########', 'EEE'))).toMatchObject([
    {
      turn: 3,
      kind: 'marked-cell',
      why: expect.stringMatching(/^You stood where the snake was about to hit/),
    },
  ]);
});

test('fighting on with potions in the pack is a blunder when the next blow kills', () => {
  const { match } = fight('####### #@K..># #######', { carries: 'dh', hp: 1 });
  const judge = rogue.review.start({ seat: 0, options: match.state.options });
  const { kind, why, bestValue, value } = judge(match.turnMessage(), { type: 'move', dir: 'E' });
  expect([kind, why]).toEqual(['fought-on', expect.stringMatching(/^You fought on with 1 HP and 2 potions/)]);
  expect(bestValue - value).toBeGreaterThan(3000);
});

test('in the kata, the axe should come before the dragon', () => {
  const settings = { rules: 'kata', roam: false, spawn: false };
  const [fault] = faultsOf(reviewed('###### #a@D.# ######', 'E', settings));
  expect([fault.kind, packAction(fault.best)]).toEqual(['bad-fight', 'W']);
  expect(fault.why).toContain('You attacked the dragon unarmed');
  expect(faultsOf(reviewed('###### #a@D.# ######', 'WEE', settings))).toEqual([]);
});

test('going in circles costs only when turns are short', () => {
  const kinds = (maxTurns: number) =>
    new Set(reviewed(ROOM, 'SN'.repeat(20), { maxTurns }).turns.flatMap(({ kind }) => kind ?? []));
  expect([...kinds(100)]).toEqual(['wasted-turn']);
  expect([...kinds(1_000_000)]).toEqual([]);
});

test("the champion's opening has no mistake", async () => {
  const { match } = await playBots(rogue, ['champion'], { seed: 1, settings: { maxTurns: 150 } });
  expect(faultsOf(reviewGame(match, 0))).toEqual([]);
});
