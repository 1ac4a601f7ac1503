import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  bruteForceGold,
  drawnCavern,
  openHall,
  tangledCavern,
  worldOf,
} from '../../../../test/support/caverns.ts';
import { playBots, startMatch } from '../../../../test/support/games.ts';
import { fixturePath, lacksFixtures } from '../../../../test/support/needs.ts';
import { Random } from '../../../core/random.ts';
import { Adviser } from '../../../referee/adviser.ts';
import { cavern } from '../game.ts';
import { budgetOf } from '../world/scoring.ts';
import { champion } from './champion/index.ts';

async function statsOf(bot: string, world) {
  const { result } = await playBots(cavern, [bot], world);
  expect([result.ending, result.seats[0].status]).toEqual(['escaped', 'ok']);
  return result.seats[0].stats;
}

test('the champion takes all the gold there can be, and finds the Orb sooner than greedy', async () => {
  let [multipliers, greedyMultipliers] = [0, 0];
  for (let seed = 5001; seed <= 5020; seed++) {
    const { gold, multiplier } = await statsOf('champion', { seed });
    expect(gold).toBe((await cavern.par.solve({}, BigInt(seed), undefined, () => 1)).bound);
    multipliers += multiplier;
    greedyMultipliers += (await statsOf('greedy', { seed })).multiplier;
  }
  expect(multipliers / 20).toBeGreaterThan(1.255);
  expect(multipliers / 20).toBeGreaterThan(greedyMultipliers / 20 + 0.02);
});

test('the champion plays a seed the same way every time', async () => {
  const actions = async () => (await playBots(cavern, ['champion'], { seed: 6 })).match.actions;
  expect(await actions()).toEqual(await actions());
});

test.each([true, false])('every bot gets out of tangled caverns (two-way: %s)', async (isTwoWay) => {
  for (let seed = 1000; seed < 1060; seed++) {
    const map = tangledCavern(new Random(seed), isTwoWay);
    for (const bot of ['random', 'shortest', 'greedy']) await statsOf(bot, { map });
    const { scram } = worldOf(map);
    expect((await statsOf('champion', { map })).gold).toBe(bruteForceGold(scram, budgetOf(scram)));
  }
});

test.each(['shortest', 'champion'])('%s keeps to the rules in a one-way trap', async (bot) => {
  const [find, scram] = drawnCavern(['E..#O', '.###.', '.....']);
  const map = [find.replace('FLOOR=0-1,2-1', 'FLOOR=2-1'), scram];
  const { result } = await playBots(cavern, [bot], { map });
  expect([result.ending, result.seats[0].status]).toEqual(['lost', 'ok']);
});

test('the champion finds an Orb that 39,000 tiles lead away from, within the step cap', async () => {
  const wall = `.${'#'.repeat(199)}`;
  const hall = Array.from({ length: 196 }, () => `.#${'.'.repeat(198)}`);
  const rows = [`${'.'.repeat(199)}O`, wall, ...hall, `..E${'.'.repeat(197)}`];
  const [find] = drawnCavern(rows);
  const [, scram] = drawnCavern([`${'#'.repeat(198)}EO`]);
  expect((await statsOf('champion', { map: [find, scram] })).steps).toBeGreaterThan(39_000);
});

test.each([
  ['too open for the exact search', 14, (from, to) => 1 + (((from + to) * 7 + from * to) % 13)],
  [
    'with another weight each way, and too much gold to anneal at once',
    25,
    (from, to) => 1 + ((from * 5 + to * to) % 13),
  ],
])('the champion beats greedy in a hall %s', async (_, side, weightOf) => {
  const map = openHall(side, weightOf);
  expect((await statsOf('champion', { map })).gold).toBeGreaterThan((await statsOf('greedy', { map })).gold);
});

test('hints follow a person through both phases', () => {
  const match = startMatch(cavern, { map: drawnCavern(['3.E.O']) });
  const adviser = new Adviser(champion, match.startMessage(0));
  const hints = [1, 2, 3, 4, 3, 2, 1, 0, 1, 2, undefined].map((to) => {
    adviser.follow(match.turnMessage());
    const { reason } = adviser.advise();
    match.submit({ type: 'move', to });
    return reason;
  });
  expect([1, 3, 4, 8, 10].map((turn) => hints[turn])).toEqual([
    "Go east: an unexplored tile 2 steps away is the best bet for the Orb's 2 possible places.",
    'Go east, to the Orb.',
    'Go west: the best possible route gets out with 300 more gold.',
    'Go east, to the exit: no more gold is in reach.',
    'Leave now: no more gold is in reach.',
  ]);
});

describe.skipIf(lacksFixtures())("on a public test suite's hand-made files", () => {
  test('each bot gets out, with more gold than the one before', async () => {
    const map = ['find', 'scram'].map((part) =>
      readFileSync(fixturePath(`cavern/handmade/older.${part}.txt`), 'utf8'),
    );
    let least = 0;
    for (const bot of ['shortest', 'greedy', 'champion']) {
      const { gold } = await statsOf(bot, { map });
      expect(gold).toBeGreaterThan(least);
      least = gold;
    }
  });
});
