import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { karst, karstJson, ROOT, scratch } from './support/cli.ts';
import { lacksProgram } from './support/needs.ts';

const SEARCH_BOT = readFileSync(join(ROOT, 'examples/search/bot.ts'), 'utf8');

const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function env(args: string[], requests: unknown[], cwd?: string) {
  const input = `\uFEFF${requests.map((request) => JSON.stringify(request)).join(' \r\n\r\n')}`;
  const { code, stdout, stderr } = await karst(['env', ...args], { input, cwd });
  expect([code, stderr]).toEqual([0, '']);
  return linesOf(stdout);
}

test("karst env plays against a user's bot, and tells of its forfeit", async () => {
  const cwd = scratch({
    'rival.mjs': `export default () => ({ lastAction }) => {
      if (lastAction) throw new Error('tired');
      return { type: 'teleport' };
    };`,
  });
  const move = { type: 'step', action: { type: 'move', dir: 'N' } };
  const [start, wrong, [end, closed]] = await env(
    ['race', '--seat', 'H', '--vs', 'rival.mjs', '--set', 'width=9'],
    [{ type: 'reset', seed: '3' }, { type: 'dance' }, [move, { type: 'close' }], { type: 'reset', env: 4 }],
    cwd,
  );
  expect(start).toMatchObject({ seed: '3', done: false, view: { rival: { specials: 3 } } });
  expect(start.view.board[0]).toHaveLength(9);
  expect([wrong, closed]).toEqual([{ error: expect.stringContaining('dance') }, {}]);
  expect(end).toMatchObject({ done: true, score: 1, forfeit: { seat: 0, status: 'crash' } });
});

test("karst env clones and imagines a game of one's own", async () => {
  const cwd = scratch();
  await karst(['new-game', 'own'], { cwd });
  const call = (env: number, shaft: number) => ({ type: 'step', env, action: { type: 'call', shaft } });
  const [, real, imagined, , , ...ends] = await env(
    ['./own'],
    [
      { type: 'reset', seed: 1 },
      call(0, 1),
      { type: 'imagine', env: 1, from: 0, seed: 2 },
      call(1, 2),
      { type: 'clone', env: 1, to: 2 },
      call(1, 3),
      call(2, 3),
    ],
    cwd,
  );
  expect(imagined.view).toEqual(real.view);
  expect(real.legal).toHaveLength(19);
  expect(ends[0]).toEqual(ends[1]);
  expect(ends[0].view.calls).toHaveLength(6);
});

test.each([[[]], ...(lacksProgram('bwrap') ? [] : [[['--sandbox']]])])(
  'the example searches with no Karst installed beside it, and beats random in Hunt (%j)',
  async (flags) => {
    const cwd = scratch({ 'bot.ts': SEARCH_BOT });
    const { summary } = await karstJson(
      ['run', 'hunt', '--bot', 'bot.ts', '--seeds', '1..6', '-j', '1', '--time-limit', '600000', ...flags],
      { cwd },
    );
    expect(summary[0]).toMatchObject({ forfeits: 0, endings: { won: 6 } });
  },
);

test('a bot hears how the game ended', async () => {
  const cwd = scratch({
    'bot.mjs': `export default () => Object.assign(({ view }) => ({ type: 'shoot', room: view.exits[0] }), {
      end: (message) => console.log(JSON.stringify(message)),
    });`,
  });
  const args = ['run', 'hunt', '--bot', 'bot.mjs', '-s', '1', '--set', 'arrows=1', '--log', '--replays', '.'];
  await karst(args, { cwd });
  const { logs, actions } = JSON.parse(readFileSync(join(cwd, 'hunt-1.json'), 'utf8'));
  expect(JSON.parse(logs.at(-1).text)).toMatchObject({
    type: 'end',
    score: 0,
    ending: 'out-of-arrows',
    view: { arrows: 0 },
    lastAction: actions[0],
    events: expect.arrayContaining([{ type: 'missed' }]),
  });
});

test.each([
  [
    'export const observations = 2; export default () => () => ({ choice: 0 });',
    /version "2"; this Karst has 1/,
  ],
  [
    'export const observations = 1; export default () => () => ({ choice: 36 });',
    /index of a 1 in "mask", not "36"/,
  ],
])('a bot is told what is wrong with its use of observations (%#)', async (code, cause) => {
  const { games } = await karstJson(['run', 'dig', '--bot', 'bot.mjs', '-s', '1'], {
    cwd: scratch({ 'bot.mjs': code }),
  });
  expect(games[0].seats[0]).toMatchObject({ status: 'illegal', error: expect.stringMatching(cause) });
});
