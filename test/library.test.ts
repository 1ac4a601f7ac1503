import { expect, test } from 'vitest';
import * as library from '../dist/index.js';
import { karstJson } from './support/cli.ts';

const { checkReplay, InputError, listGames, runBatch, startGame } = library;

test('exports what we mean to keep, and no more', () => {
  expect(Object.keys(library)).toEqual([
    'InputError',
    'VERSION',
    'checkReplay',
    'imagine',
    'listGames',
    'reviewReplay',
    'runBatch',
    'startGame',
  ]);
});

test('lists the games', () => {
  expect(listGames().map(({ id }) => id)).toEqual(['cavern', 'dig', 'hunt', 'race', 'rogue']);
});

test('starts a game for the caller to play', () => {
  const game = startGame('race', 1, { map: '2 3\r\n1O2\r\n***' });
  expect(game.view().you).toMatchObject({ row: 0, col: 0 });
  expect(game.act({ type: 'jump' })).toHaveProperty('refused');
  expect(game.act({ type: 'move', dir: 'E' })).toHaveProperty('events');
  expect(game.outcome.scores).toEqual([1, 0]);
  expect(checkReplay(game.replay())).toBeNull();
});

test('runs a batch as the command does', async () => {
  const replays = [];
  const onReplay = (replay) => replays.push(replay);
  const batch = await runBatch('hunt', {
    seeds: { first: 42, count: 9 },
    bots: ['careful'],
    jobs: 2,
    onReplay,
  });
  const printed = await karstJson(['run', 'hunt', '--bot', 'careful', '-s', '42', '-n', '9']);
  expect({ ...batch, games: [] }).toEqual({ ...printed, games: [] });
  expect(replays.map(({ seed }) => seed)).toEqual(printed.games.map(({ seed }) => seed));
});

test('a seed that is listed again counts in the mean, and narrows no interval', async () => {
  const summaryOf = async (seeds) =>
    (await runBatch('race', { seeds, bots: ['random', 'random'], swap: true, jobs: 1 })).summary[0];
  const intervalsOf = (summary) => [summary, ...summary.seats].map(({ ci95 }) => ci95);
  const [once, twice] = [await summaryOf([1, 2, 3, 4]), await summaryOf([1, 2, 3, 4, 4, 3, 2, 1])];
  expect(twice).toMatchObject({ games: 16, mean: once.mean });
  expect(intervalsOf(twice)).toEqual(intervalsOf(once));
  expect(intervalsOf(await summaryOf([7, 7, 7]))).toEqual([null, null, null]);
});

test('a wrong call is an InputError', async () => {
  expect(() => startGame('hunt', 2 ** 60)).toThrow(/bigint or a string/);
  expect(() => startGame('hunt', 1, { options: { pit: 1 } })).toThrow(InputError);
  await expect(runBatch('hunt', { seeds: [1], jobs: 0 })).rejects.toThrow(InputError);
  await expect(runBatch('hunt', { seeds: [1], bots: ['nobody'] })).rejects.toHaveProperty(
    'name',
    'InputError',
  );
});

test('a batch has the limits of the command', async () => {
  const run = (limits) => runBatch('hunt', { seeds: [1], bots: ['random'], ...limits });
  expect((await run({ jobs: 256, timeLimitMs: 2 ** 31 - 1 })).games).toHaveLength(1);
  await expect(run({ jobs: 257 })).rejects.toThrow('jobs must be a whole number from 1 to 256');
  await expect(run({ timeLimitMs: 2 ** 31 })).rejects.toThrow('from 0 to 2,147,483,647');
});
