import { expect, test } from 'vitest';
import { karst, karstJson, scratch } from './support/cli.ts';
import { column, startDigServer } from './support/dig-client.ts';

/** A fault kept for each of a million items would need several times this. */
const env = { NODE_OPTIONS: '--max-old-space-size=160' };

const answering = (action: string) => `export default () => () => (${action});`;

test('a walk of a million wrong items is a forfeit, and the tournament goes on', async () => {
  const cwd = scratch({ 'class/long.mjs': answering(`{ type: 'walk', path: Array(1_390_000).fill('') }`) });
  const flags = ['--bot', 'shortest', '--seeds', '1', '--no-sandbox', '-j', '1', '--db', 't.db'];
  const { standings } = await karstJson(['tournament', 'cavern', 'class', ...flags], { cwd, env });
  expect(standings.map(({ entrant }) => entrant)).toEqual(['shortest', 'long']);
  const { games } = await karstJson(['tournament', '--db', 't.db', '--games', '--entrant', 'long'], { cwd });
  expect(games[0].seats[0]).toMatchObject({
    status: 'illegal',
    error: 'refused 3 times in a row: "path[0]" must be a number',
  });
});

test('a frame of a million wrong edges is refused, and the Dig server goes on', async () => {
  const server = await startDigServer();
  const client = await server.tunneler();
  expect(await client.ask({ edges: Array(2_000_000).fill(0) })).toEqual({
    tunneling_done: false,
    reason: '"edges[0]" must be a list',
  });
  expect(await client.next()).toEqual({ canStart: true });
  expect(await client.ask({ edges: column(0) })).toEqual({ tunneling_done: true });
});

const MAP_BYTES = 8 * 2 ** 20 - 10;
const padded = (start: string, filler: string, end = '') =>
  start + filler.repeat(Math.floor((MAP_BYTES - start.length) / filler.length)) + end;
const MAZE = '2 3\n1*2\n*O*\n';
const CAVERN = '1:2,trgt:1\n0,0,0,0,ENTRANCE=1-1\n1,0,1,0,ORB=0-1';

test.each([
  ['race', 'blank lines', () => padded(MAZE, '\n'), ''],
  ['race', 'carriage returns', () => padded(MAZE, '\r'), ''],
  ['race', 'rows', () => padded(MAZE, '*\n'), 'line 4, column 1: the height is 2, but here is one more row'],
  ['rogue', 'rows', () => padded('@\n', '.\n'), 'line 201: the board has 4,194,299 rows'],
  ['cavern', 'lines', () => padded(CAVERN, '\nx'), 'line 40002: too many tiles'],
  ['hunt', 'wrong edges', () => padded('{"edges":[', '0,', '0]}'), 'column 11: "edges[0]" must be a list'],
  ['hunt', 'pits', () => padded('{"pits":[', '1,', '1]}'), 'column 12: room 1 has a pit already'],
  ['hunt', 'commas', () => padded('[', ','), 'column 2: not valid JSON (value expected)'],
  ['hunt', 'brackets', () => '['.repeat(4e6) + ']'.repeat(4e6), 'nested more than 100 levels deep'],
])('a %s map padded to the limit with %s is read in a small heap', async (game, _, text, cause) => {
  const cwd = scratch({ map: text(), small: CAVERN });
  const maps = ['--map', 'map', ...(game === 'cavern' ? ['--map', 'small'] : [])];
  const { code, stderr } = await karst(['run', game, ...maps, '--bot', 'random', '-s', '1'], { cwd, env });
  expect(stderr).toContain(cause);
  expect(code).toBe(cause ? 2 : 0);
});

const REPLAY = {
  format: 1,
  game: 'hunt',
  rulesVersion: 1,
  options: {},
  seed: '1',
  seats: ['a'],
  actions: [],
};
const zeros = () => Array(1_000_000).fill(0);
const wrongStats = () => Object.fromEntries(Array.from({ length: 200_000 }, (_, key) => [`k${key}`, []]));

test.each([
  ['"logs[0]" must be an object', () => ({ logs: zeros() })],
  ['"edges[0]" must be a list', () => ({ options: { edges: zeros() } })],
  [
    '"outcome.stats[0].k0": it must be a number',
    () => ({ outcome: { ending: 'won', scores: [1], stats: [wrongStats()] } }),
  ],
  ['it holds more than 5,000,000 lists and objects', () => ({ actions: Array(5_000_000).fill([]) })],
])('a replay with a great many faults is refused in a small heap: %s', async (cause, part) => {
  const cwd = scratch({ 'r.json': JSON.stringify({ ...REPLAY, outcome: null, ...part() }) });
  const { code, stderr } = await karst(['replay', 'r.json', '--verify'], { cwd, env });
  expect(stderr).toContain(cause);
  expect(code).toBe(2);
});

test("a replay's params with a great many faults are passed over in a small heap", async () => {
  const cwd = scratch({ 'r.json': JSON.stringify({ ...REPLAY, outcome: null, params: [wrongStats()] }) });
  expect((await karst(['replay', 'r.json', '--verify'], { cwd, env })).code).toBe(0);
});
