import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { karst, karstJson, scratch } from './support/cli.ts';

/** Probes everything. It forgets streets along the bottom row, and crashes on the straight tunnel at x = 1. */
const CARELESS = `export default ({ options: { n, p } }) => ({ view }) => {
  const all = Array.from({ length: (n + 1) ** 2 }, (_, i) => [i % (n + 1), Math.floor(i / (n + 1))]);
  if (view.round <= p) return { type: 'probe', vertices: all };
  if (view.found.flat().every(([x]) => x === 1)) throw new Error('oops');
  return { type: 'guess', edges: view.found.filter(([, [, y]]) => y > 0) };
};`;
// 3 straight tunnels, and 12 with one step aside, of which 4 take it on the bottom row.
const RUN = ['run', 'dig', '--all-tunnels', '--bot', 'bot.mjs', '--set', 'n=2', '--set', 'k=3'];

test('names the tunnels that a Detector got wrong, keeps their replays, and its command plays one again', async () => {
  const cwd = scratch({ 'bot.mjs': CARELESS });
  const { games, summary, tunnels } = await karstJson(
    [...RUN, '--salt', 'x', '--replays', 'out', '-j', '2'],
    { cwd },
  );
  expect(new Set(games.map(({ tunnel }) => JSON.stringify(tunnel))).size).toBe(15);
  expect(summary).toMatchObject([{ games: 15, forfeits: 1, endings: { missed: 4, found: 10, crash: 1 } }]);
  expect(tunnels).toMatchObject({ count: 15, played: 15, meanWhenRight: 9, worstWhenRight: { score: 9 } });
  expect(tunnels.wrong.map(({ ending }) => ending)).toEqual(['crash', ...Array(4).fill('missed')]);
  expect(readdirSync(join(cwd, 'out'))).toHaveLength(5);
  const replayOf = (folder: string, seed: string) =>
    JSON.parse(readFileSync(join(cwd, folder, `dig-${seed}.json`), 'utf8'));
  for (const { seed, tunnel } of tunnels.wrong) expect(replayOf('out', seed).actions[0]).toEqual(tunnel);

  const { command, seed } = tunnels.wrong[1];
  await karst([...command.replaceAll("'", '').split(' ').slice(1), '--replays', 'again'], { cwd });
  expect(replayOf('again', seed).actions).toEqual(replayOf('out', seed).actions);
});

test('the text has a picture, the corners and a command, and CSV a row for each tunnel', async () => {
  const cwd = scratch({ 'bot.mjs': CARELESS });
  const { stdout } = await karst([...RUN, '-j', '1'], { cwd });
  expect(stdout).toMatch(/^crash: 1,0 1,2\n {2}2 {2}· {3}╷ {3}·\n(.*\n){5} {2}karst run dig --bot bot.mjs /);
  expect(stdout.match(/^missed: /gm)).toHaveLength(4);
  expect(stdout).toContain('bot.mjs: 5 wrong in 15 tunnels (n=2, k=3, p=3)\n');
  const csv = await karst([...RUN, '-j', '1', '--csv'], { cwd });
  expect([csv.stdout.match(/,true,karst /g).length, csv.stdout.match(/,false,karst /g).length]).toEqual([
    5, 10,
  ]);
});

test('without n and k it takes a small setting', async () => {
  const { stdout } = await karst('run dig --all-tunnels --bot simple --set p=1 -q -j 1'.split(' '));
  expect(stdout).toMatch(/^simple: none wrong in 446 tunnels \(n=3, k=7, p=1\)\n.*\n.* mean 8, worst 8\n/);
});

/** One hides a pea under a cup, and the other may lift cup 0 only, which finds it or not. */
const cupsGame = (last: string) => `import { z } from 'karst/game';
export default {
  id: 'cups', title: 'Cups', summary: 'Find the pea.', rules: [], rulesVersion: 1, decidingSeat: 1,
  seats: [{ name: 'hider', better: 'high', clock: 999 }, { name: 'seeker', better: 'low', clock: 999, failures: ['empty'] }],
  schemas: { options: z.strictObject({ cups: z.int().default(9) }), view: z.object({}), action: z.object({ cup: z.int().min(0) }), event: z.never() },
  bots: [{ name: 'first', summary: 'takes cup 0', start: () => () => ({ cup: 0 }) }],
  tunnels: { small: { cups: 3 }, count: ({ cups }) => cups, at: (_, cup) => ({ cup: cup < 2 ? cup : ${last} }), describe: ({ cup }) => 'cup ' + cup },
  start(options) {
    const end = (ending, cost) => ({ ending, scores: [cost, cost], stats: [{}, {}] });
    return {
      options, seat: 0, outcome: null, view: () => ({}), reveal: () => ({}), forfeit: (seat) => end('forfeit', 2 * seat),
      act({ cup }) {
        if (this.seat++ === 0) this.pea = cup;
        else this.outcome = cup === this.pea ? end('found', 1) : end('empty', 2);
        return [];
      },
    };
  },
};`;

test("a game of one's own may list its tunnels, and is blamed for one that it refuses", async () => {
  const cwd = scratch({ 'good.ts': cupsGame('2'), 'bad.ts': cupsGame('-1') });
  const { stdout } = await karst(['run', './good.ts', '--all-tunnels', '-q', '-j', '1'], { cwd });
  expect(stdout).toMatch(/^first: 2 wrong in 3 tunnels \(cups=3\)\n[\s\S]*got wrong: cup 1\n/);
  expect(await karst(['run', './bad.ts', '--all-tunnels', '-j', '1'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('tunnels.at(2) was refused'),
  });
});

test.each([
  ['hunt --all-tunnels', /hunt has no tunnels/],
  ['dig --all-tunnels -n 5', /without -n/],
  ['dig --all-tunnels --seat tunneler', /without --seat tunneler: --bot is the detector/],
  ['dig --all-tunnels --set n=6 --set k=14', /349,851 tunnels.*--set n=6 --set k=13/],
])('karst run %s is refused in one line', async (line, cause) => {
  const { code, stdout, stderr } = await karst(['run', ...line.split(' ')]);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(stderr).toMatch(/^karst: [^\n]+\n$/);
});

test('compare counts the misses before the means', async () => {
  const { stdout } = await karst(
    'compare dig simple random --seat detector --vs simple --seeds 1..4 -j 1'.split(' '),
  );
  expect(stdout).toMatch(/^random as detector: 3 missed in 4 games;.*\nMean score/);
});
