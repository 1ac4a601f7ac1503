import { expect, test } from 'vitest';
import { playBots } from '../../../../test/support/games.ts';
import { fight, kata } from '../../../../test/support/rogue.ts';
import { strongestBot } from '../../../referee/seat.ts';
import { rogue } from '../game.ts';

async function results(bot: string, games: number, settings = {}) {
  const seeds = Array.from({ length: games }, (_, index) => index + 1);
  return (await Promise.all(seeds.map((seed) => playBots(rogue, [bot], { seed, settings })))).map(
    ({ result }) => result,
  );
}
const meanScore = (games) => games.reduce((sum, { seats }) => sum + seats[0].score, 0) / games.length;

test('the champion wins adventures, and ends them all by the rules', async () => {
  const games = await results('champion', 6);
  expect(games.filter(({ ending }) => ending !== 'won' && ending !== 'died')).toEqual([]);
  expect(games.filter(({ ending }) => ending === 'won').length).toBeGreaterThanOrEqual(2);
  // The records repeat actions, so it is here that a change in the champion's own choices shows.
  expect(games.map(({ turns, seats }) => `${seats[0].score} in ${turns}`).join(', ')).toMatchInlineSnapshot(
    `"11164 in 2216, 8694 in 1996, 21378 in 2696, 21217 in 3073, 6332 in 1529, 21361 in 2573"`,
  );
}, 120_000);

test('random wins none', async () => {
  expect(new Set((await results('random', 8)).map(({ ending }) => ending))).toEqual(new Set(['died']));
});

test('the champion of the kata slays dragons', async () => {
  expect(meanScore(await results('champion', 6, { rules: 'kata' }))).toBeGreaterThan(150);
  expect(meanScore(await results('random', 6, { rules: 'kata' }))).toBeLessThan(15);
}, 60_000);

test.each([
  ['sidesteps a smash', () => fight('#### .@O# #.##'), '.', 'Go south: your cell is about to be hit.'],
  ['uses a chasm', () => fight('@T:', { carries: 'm' }), '', /^Attack east, at the troll/],
  ['drinks rather than die', () => fight('@H', { hp: 2 }), '', /^Drink the healing potion/],
  [
    'cures poison',
    () => fight('@p', { carries: 'e' }),
    'E',
    'Drink the ether potion: any potion cures poison.',
  ],
  ['takes the stairs', () => fight('@>'), 'E', 'Take the stairs: this level is done.'],
  ['fetches the axe', () => kata('d.@...a'), '', 'Go east: fetch the axe.'],
  [
    'lets a dragon come',
    () => kata('@a..D', { roam: true }),
    'E',
    'Wait: let the dragon come, and strike first.',
  ],
])('the champion %s', (_, start, letters, hint) => {
  const { match, play } = start();
  play(letters);
  const policy = strongestBot(rogue).start(match.startMessage(0));
  policy(match.turnMessage(0));
  expect(policy.explain()).toMatch(hint);
});
