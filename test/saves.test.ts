import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { karst, scratch, startKarst } from './support/cli.ts';
import { GAMES } from './support/games.ts';

const savedIn = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const KATA = ['play', 'rogue', '--set', 'rules=kata', '-s', '5'];

test.each(GAMES.map(({ id }) => id))('the end of input ends %s at once, and saves nothing', async (game) => {
  const data = scratch();
  const { code, stdout } = await karst(['play', game, '-s', '1'], { env: { KARST_DATA_DIR: data } });
  expect([code, readdirSync(data)]).toEqual([0, []]);
  expect(stdout).toMatch(/\nEnd of input\. Goodbye!\n$/);
});

test.each([
  ['rogue', KATA.slice(2), [], 'up\nleft\n', 'down\ndown\n'],
  ['race', ['-s', '5'], ['--vs', 'champion'], '0\n0\n0\n1\n', '0\n2\n0\n3\n'],
])('%s played in two sittings is the game played in one', async (game, world, vs, first, second) => {
  const cwd = scratch();
  await karst(['play', game, ...world, ...vs, '--save', 'one.json'], { cwd, input: first + second });
  await karst(['play', game, ...world, ...vs, '--save', 'two.json'], { cwd, input: first });
  await karst(['play', game, '--resume', 'two.json', '--save', 'two.json'], { cwd, input: second });
  expect(savedIn(join(cwd, 'two.json'))).toEqual(savedIn(join(cwd, 'one.json')));
  expect(savedIn(join(cwd, 'one.json')).actions.length).toBeGreaterThanOrEqual(4);
  expect(readdirSync(cwd)).toEqual(['one.json', 'two.json']);
});

test('--seat without --vs is said to do nothing', async () => {
  const { code, stderr } = await karst(['play', 'race', '-s', '1', '--seat', '1']);
  expect([code, stderr]).toEqual([0, '--seat does nothing without --vs: two people share the keyboard.\n']);
});

test('answers in a file from PowerShell play like clean ones', async () => {
  const clean = await karst(KATA, { input: 'up\nleft\n' });
  expect(await karst(KATA, { input: Buffer.from('\uFEFFup\r\nleft', 'utf16le') })).toEqual(clean);
});

test('Ctrl-C saves a line-by-line game', async () => {
  const save = join(scratch(), 'save.json');
  const { child, printed, finished } = startKarst(['play', 'hunt', '-s', '1', '--save', save]);
  await printed(/What do you want to do/);
  child.kill('SIGINT');
  expect((await finished).code).toBe(130);
  expect(savedIn(save)).toMatchObject({ game: 'hunt', options: { maxTurns: null }, outcome: null });
});

test.each([
  ['cut short', (text) => text.slice(0, -40)],
  ['with another move', (text) => text.replace('"N"', '"S"')],
  ['that is another file', () => 'my essay'],
])('a save %s is refused and left untouched', async (_, damage) => {
  const save = join(scratch(), 'save.json');
  await karst([...KATA, '--save', save], { input: 'up\n' });
  const damaged = damage(readFileSync(save, 'utf8'));
  writeFileSync(save, damaged);
  const { code, stderr } = await karst(['play', 'rogue', '--resume', save, '--save', save], {
    input: 'up\n',
  });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^karst: .*save\.json.*\n$/)]);
  expect(readFileSync(save, 'utf8')).toBe(damaged);
});

test('--save writes over no other kind of file, and keeps an unfinished game', async () => {
  const cwd = scratch({ 'essay.txt': 'my essay' });
  expect((await karst([...KATA, '--save', 'essay.txt'], { cwd })).code).toBe(2);
  expect(readFileSync(join(cwd, 'essay.txt'), 'utf8')).toBe('my essay');
  await karst([...KATA, '--save', 'game.json'], { cwd, input: 'up\n' });
  await karst(['play', 'hunt', '--save', 'game.json'], { cwd });
  expect(['game.json', 'game.json.bak'].map((name) => savedIn(join(cwd, name)).game)).toEqual([
    'hunt',
    'rogue',
  ]);
});

test('a game that cannot be saved where asked goes to the data folder', async () => {
  const [cwd, data] = [scratch({ file: '' }), scratch()];
  const options = { cwd, env: { KARST_DATA_DIR: data }, input: 'up\n' };
  expect((await karst([...KATA, '--save', 'file/game.json'], options)).stderr).toMatch(
    /cannot make the folder/,
  );
  expect(savedIn(join(data, 'saves/rogue-5.json')).actions).toHaveLength(1);
  expect((await karst(['play', 'rogue', '--resume'], options)).code).toBe(0);
});

test("--daily goes on with today's paused game", async () => {
  // A zone in which it is now about noon, so that the day cannot change meanwhile.
  const now = new Date();
  const hours = now.getUTCHours() - 12;
  const env = { KARST_DATA_DIR: scratch(), TZ: `Etc/GMT${hours < 0 ? hours : `+${hours}`}` };
  const seed = now.toISOString().slice(0, 10).replaceAll('-', '');
  const save = join(env.KARST_DATA_DIR, 'saves', `rogue-${seed}.json`);
  for (const input of ['wait\n', 'wait\n'])
    await karst(['play', 'rogue', '--daily', '--save', save], { env, input });
  expect(savedIn(save)).toMatchObject({ seed, actions: [{ type: 'wait' }, { type: 'wait' }] });
});

test('a save never chooses a program to run', async () => {
  const cwd = scratch();
  await karst(['play', 'race', '--vs', 'random', '--save', 'game.json'], { cwd });
  const edited = { ...savedIn(join(cwd, 'game.json')), bots: [null, 'cmd:touch ran'] };
  writeFileSync(join(cwd, 'game.json'), JSON.stringify(edited));
  const { code, stderr } = await karst(['play', 'race', '--resume', 'game.json'], { cwd, input: '0\n0\n' });
  expect([code, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining('--vs'), ['game.json']]);
});
