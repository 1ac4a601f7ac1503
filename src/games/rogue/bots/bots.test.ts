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
  expect(games.filter(({ ending }) => ending === 'won').length).toBeGreaterThanOrEqual(4);
  // The records repeat actions, so it is here that a change in the champion's own choices shows.
  expect(games.map(({ turns, seats }) => `${seats[0].score} in ${turns}`).join(', ')).toMatchInlineSnapshot(
    `"21388 in 2498, 21368 in 2900, 21378 in 3028, 21311 in 3017, 21320 in 2770, 21361 in 2923"`,
  );
}, 120_000);

/** The champion's hints, and what has hit it, when the monsters are dead or the hero has left. */
function fightOut({ match }) {
  const policy = strongestBot(rogue).start(match.startMessage(0));
  const hints = [];
  const causes = [];
  while (!match.outcome && match.state.world.monsters.length > 0 && match.state.view(0).depth === 1) {
    const { events } = match.submit(policy(match.turnMessage(0)));
    hints.push(policy.explain());
    for (const { type, who, how } of events) if (type === 'hit' && who.id === 0) causes.push(how);
    expect(hints.length).toBeLessThan(200);
  }
  return { hints: hints.join('\n'), causes };
}

const HALL = '...... ...... ......';

test.each([
  [
    'freezes a ghost, and keeps away while it thaws',
    `@...G. ${HALL}`,
    'i',
    /while it thaws and can be frozen again/,
  ],
  ['poisons a troll, and keeps away', `@....T ${HALL}`, 'v', /while the poison does its work/],
])('the champion %s', (_, drawing, carries, hint) => {
  const { hints, causes } = fightOut(fight(drawing, { carries }));
  expect(hints).toMatch(hint);
  expect(causes).toEqual([]);
});

test('the champion goes round a corner from an archer, and is shot at only once', () => {
  const { hints, causes } = fightOut(fight('.####### .####### .@.....A', { carries: 'a' }));
  expect(hints).toMatch(/^Go west/);
  expect(causes.filter((how) => how === 'arrow')).toHaveLength(1);
});

test('the champion drinks ether to reach the stairs, where it cannot win or get past', () => {
  const game = fight('>::@..TT', { carries: 'e', hp: 5 });
  const { hints, causes } = fightOut(game);
  expect(hints).toMatch(/^Drink the ether potion/);
  expect([game.view.depth, causes]).toEqual([2, []]);
});

test('the champion runs for the unexplored from a fight that it cannot win', () => {
  const game = fight(`TT.@${'.'.repeat(40)}>`, { hp: 5 });
  const { hints, causes } = fightOut(game);
  expect(hints).toMatch(/keep ahead and look for the stairs/);
  expect([game.view.depth, causes]).toEqual([2, []]);
});

test('the champion looks for a guard that it has not seen, once the treasure will not be lifted', () => {
  const game = fight('@*..."""D');
  const policy = strongestBot(rogue).start(game.match.startMessage(0));
  const hasSeenGuard = () => game.view.monsters.some(({ glyph }) => glyph === 'D');
  expect(hasSeenGuard()).toBe(false);
  game.match.state.world.monsters[0].state = 'asleep';
  while (game.view.turn < 20 && !hasSeenGuard()) game.match.submit(policy(game.match.turnMessage()));
  expect(game.view.hero.col).toBeGreaterThan(4);
});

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
  ['does not promise healing to the poisoned', () => fight('@p.......k'), 'E', /poison cannot kill you/],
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
