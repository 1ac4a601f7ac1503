// Results say which bot played, with which params and in which version.

import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runBatch } from '../src/library/index.ts';
import { karst, karstJson, ROOT, scratch } from './support/cli.ts';
import { lacksProgram } from './support/needs.ts';
import { pythonBot } from './support/seats.ts';

const WALKER =
  'export default ({ params }) => ({ view }) => ({ type: "move", room: view.exits[params.exit ?? 0] });';
const read = (...parts: string[]) => readFileSync(join(...parts), 'utf8');

test('params reach the bots of --bot alone, and the command that plays again keeps it so', async () => {
  const cwd = scratch({ 'b.mjs': 'export default ({ params }) => { throw JSON.stringify(params); };' });
  const call = 'run race --bot b.mjs --vs ./b.mjs --swap --param depth=4 --param __proto__=x -s 1';
  const { stdout, stderr } = await karst([...call.split(' '), '--json'], { cwd });
  const told = JSON.parse(stdout).games.map(({ seats }) => seats[0].stderr);
  expect(told).toEqual(['{"depth":4,"__proto__":"x"}\n', '{}\n']);
  expect(stderr).toContain('--bot b.mjs --param depth=4 --param __proto__=x --seat 1 --vs ./b.mjs -s 1');
  await expect(runBatch('hunt', { seeds: [1], bots: ['random'], params: { a: 1 } })).rejects.toThrow(
    /built-in/,
  );
});

test('a copy goes by its folder, and a chosen name shows with the folder', async () => {
  const named = (name: string) => JSON.stringify({ name, run: ['bot.mjs'] });
  const cwd = scratch({ 'mybot/bot.json': named('mybot'), 'mybot/bot.mjs': WALKER });
  for (const copy of ['mybot2', 'old/mybot', 'v3'])
    cpSync(join(cwd, 'mybot'), join(cwd, copy), { recursive: true });
  writeFileSync(join(cwd, 'v3/bot.json'), named('diver'));
  const { a, b } = await karstJson(['compare', 'hunt', 'mybot2', 'v3', '-n', '1'], { cwd });
  expect([a.bot, a.path, b.bot, b.path]).toEqual(['mybot2', undefined, 'diver', 'v3']);
  expect((await karst(['run', 'hunt', '--bot', 'v3', '-q'], { cwd })).stdout).toMatch(/^diver \(v3\): /);
  expect((await karst(['run', 'hunt', '--bot', 'old/mybot', '-q'], { cwd })).stdout).toMatch(/^old\/mybot: /);
});

test('--replays keeps a game that is in the way, and only once', async () => {
  const cwd = scratch({ 'b.mjs': WALKER, 'r/hunt-3.json': 'my notes' });
  const play = async (exit: number) => {
    const { stderr } = await karst(`run hunt --bot b.mjs -s 3 --replays r --param exit=${exit}`.split(' '), {
      cwd,
    });
    return { stderr, replay: read(cwd, 'r/hunt-3.json') };
  };
  const first = await play(0);
  expect(JSON.parse(first.replay).params).toEqual([{ exit: 0 }]);
  expect((await karst(['replay', 'r/hunt-3.json'], { cwd })).stdout).toContain('b.mjs had exit=0');
  expect(first.stderr).toContain('is kept as r/hunt-3.earlier.json');
  expect(await play(0)).toEqual({ ...first, stderr: '' });
  const second = await play(1);
  await play(0);
  await play(1);
  const files = readdirSync(join(cwd, 'r')).map((name) => [name, read(cwd, 'r', name)]);
  expect(Object.fromEntries(files)).toEqual({
    'hunt-3.json': second.replay,
    'hunt-3.earlier.json': 'my notes',
    'hunt-3.b-mjs.json': first.replay,
    'hunt-3.b-mjs-2.json': second.replay,
  });
});

describe.skipIf(lacksProgram('python3'))('a bot that is edited during a run', () => {
  const MOVE = 'say({"type": "move", "room": message["view"]["exits"][0]})';
  // It stands in for the editor, once, and by a path that no copy changes.
  const edits = (file: string) => `if not os.path.exists(os.environ["TOP"] + "/done"):
    open(os.environ["TOP"] + "/done", "w"); open(os.environ["TOP"] + "/${file}", "w").write("raise 1")`;
  const PYTHON = {
    'b/bot.py': pythonBot({
      first: 'open("../data/table").read()',
      start: `${edits('b/late.py')}\nready(False)`,
      turn: `import late\n${MOVE}`,
    }),
    'b/late.py': '',
    'data/table': '',
  };
  const SCRIPT = { ...PYTHON, 'b/bot.json': '{"run": ["sh", "go.sh"]}', 'b/go.sh': 'exec python3 bot.py' };
  const MODULE = {
    'b/bot.ts': `import { existsSync, writeFileSync } from 'node:fs';
      import { exit } from '../shared/choice.ts';
      import 'dependency';
      if (!existsSync(process.env.TOP + '/done'))
        for (const name of ['done', 'shared/choice.ts']) writeFileSync(process.env.TOP + '/' + name, 'throw 1');
      export const reusable = false;
      export default () => ({ view }) => ({ type: 'move', room: view.exits[exit] });`,
    'shared/choice.ts': 'export const exit = 0;',
    'node_modules/dependency/index.js': '',
  };

  test.each([
    ['bot.py', PYTHON, '1'],
    ['.', SCRIPT, '2'],
    ['cmd:python3 TOP/b/bot.py', PYTHON, '1'],
    ['bot.ts', MODULE, '1'],
  ])('%s plays on as it was', async (bot, files, jobs) => {
    const top = scratch(files);
    const args = ['run', 'hunt', '--bot', bot.replace('TOP', top), '--seeds', '1..3', '-j', jobs, '--json'];
    const { stdout, stderr } = await karst(args, { cwd: join(top, 'b'), env: { TOP: top } });
    expect(JSON.parse(stdout).summary).toMatchObject([{ games: 3, forfeits: 0 }]);
    expect(stderr).toMatch(/^\S*(late.py|choice.ts) was edited during the run, so .*\n$/);
  });

  test('is told of, where the edit is in data that it reads', async () => {
    const first = 'open("w.json").read()';
    const cwd = scratch({
      'bot.py': pythonBot({ first, start: `open(os.environ["EDITED"], "w")\nready()`, turn: MOVE }),
      'w.json': '1',
    });
    const { stderr } = await karst(['run', 'hunt', '--bot', 'bot.py', '--seeds', '1,2', '-j1'], {
      cwd,
      env: { EDITED: 'w.json' },
    });
    expect(stderr).toBe('w.json changed during the run, so the results of bot.py may mix two versions.\n');
  });

  test('is not one that writes its own files, be they code', async () => {
    const start =
      'for name in ["games.txt", "learnt.py"]:\n    with open(name, "a") as file: file.write("#")\nready()';
    const cwd = scratch({ 'bot.py': pythonBot({ start, turn: MOVE }), 'learnt.py': '' });
    const { stderr } = await karst(['run', 'hunt', '--bot', 'bot.py', '--seeds', '1..3', '-j1'], { cwd });
    expect([stderr, read(cwd, 'learnt.py')]).toEqual(['', '###']);
  });
});

describe.skipIf(lacksProgram('python3') || lacksProgram('bwrap'))(
  'a lone Python file that imports karst',
  () => {
    const starter = readFileSync(join(ROOT, 'kits/python/hunt/bot.py'), 'utf8');
    const play = (cwd: string, flags: string[] = [], env = {}) =>
      karstJson(['run', 'hunt', '--bot', 'hunt-bot.py', '-s', '1', ...flags], { cwd, env });

    test.each([[[]], [['--sandbox']]])("gets the starter's module, with %j", async (flags) => {
      const { games } = await play(scratch({ 'hunt-bot.py': starter }), flags);
      expect(games[0].seats[0].status).toBe('ok');
    });

    test.each([[[]], [['--sandbox']]])('gets it too where its folder is named, with %j', async (flags) => {
      const cwd = scratch({ 'hunt-bot.py': starter });
      const { games } = await karstJson(['run', 'hunt', '--bot', '.', '-s', '1', ...flags], { cwd });
      expect(games[0].seats[0].status).toBe('ok');
    });

    test.each([
      ['karst/cave.py', 'from karst import cave'],
      ['lib/karst.py', 'import sys\nsys.path.append("lib")\nimport karst'],
    ])('leaves its own %s in force, named as a file or by its folder', async (name, imports) => {
      const cwd = scratch({ 'bot.py': imports, [name]: 'raise SystemExit("mine")' });
      for (const bot of ['bot.py', '.']) {
        const { games } = await karstJson(['run', 'hunt', '--bot', bot, '-s', '1'], { cwd });
        expect(games[0].seats[0].stderr, bot).toBe('mine\n');
      }
    });

    test('gets it beside a folder named karst that is no Python package', async () => {
      const { games } = await play(scratch({ 'hunt-bot.py': starter, 'karst/package.json': '{}' }));
      expect(games[0].seats[0].status).toBe('ok');
    });

    test.each([
      [
        'a helper imports it',
        { 'bot.py': 'import ai.brain\nai.brain.karst.play(ai.brain.Bot)', 'ai/brain.py': starter },
      ],
      ['a comment speaks of sys.path', { 'bot.py': `# No sys.path is needed.\n${starter}` }],
    ])('gets it where %s', async (_, files) => {
      const cwd = scratch(files);
      for (const words of [['bot.py'], ['.', '--sandbox']]) {
        const { games } = await karstJson(['run', 'hunt', '-s', '1', '--bot', ...words], { cwd });
        expect(games[0].seats[0].status, games[0].seats[0].stderr).toBe('ok');
      }
    });

    test('is told where to get it, if it has a bot.json', async () => {
      const cwd = scratch({ 'bot.py': starter, 'bot.json': '{"run": ["python3", "bot.py"]}' });
      const { stderr } = await karst(['run', 'hunt', '--bot', '.', '-s', '1'], { cwd });
      expect(stderr).toContain(
        'it needs karst.py beside it, which `karst new GAME DIR --lang python` writes',
      );
    });

    test("keeps one of the user's, beside it or on PYTHONPATH", async () => {
      const own = { 'karst.py': 'raise SystemExit("mine")' };
      const beside = await play(scratch({ 'hunt-bot.py': starter, ...own }));
      const onPath = await play(scratch({ 'hunt-bot.py': starter }), [], { PYTHONPATH: scratch(own) });
      expect([beside, onPath].map(({ games }) => games[0].seats[0].stderr)).toEqual(['mine\n', 'mine\n']);
    });
  },
);
