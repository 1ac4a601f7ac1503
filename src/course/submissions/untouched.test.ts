import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { botIn, snapshotOf, storedFiles, zipped } from '../../../test/support/hand-ins.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { cavern } from '../../games/cavern/game.ts';
import { hunt } from '../../games/hunt/game.ts';
import { FORMS } from '../../programs/cornell/forms.ts';
import { kitFiles } from '../../programs/kits/kit.ts';
import { fileOf } from './tree.ts';

const starter = (language, game = hunt) => Object.fromEntries(kitFiles(game, language, 'mine'));
const under = (folder: string, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const PYTHON = starter('python');
const OWN = 'import karst\nkarst.play(Mine)\n';
const code = (files) => Object.keys(files).filter((name) => name !== 'README.md');

describe("Karst's unchanged starter", () => {
  it.each([
    ['a renamed copy', { ...PYTHON, 'mine.py': OWN }, 'mine.py'],
    ['main.py', { 'bot.py': PYTHON['bot.py'].replaceAll('\n', '\r\n'), 'main.py': OWN }, 'main.py'],
    [
      'a copy, though it was signed',
      { ...PYTHON, 'bot.py': `# Ada\n${PYTHON['bot.py']}`, 'a.py': OWN },
      'a.py',
    ],
    ['a folder below it', { ...PYTHON, 'work/bot.py': OWN }, 'bot.py'],
    ['a folder beside it', { ...under('starter', PYTHON), 'work/bot.py': OWN }, 'bot.py'],
    ['another language', { ...under('java', starter('java')), 'python/bot.py': OWN }, 'bot.py'],
  ])('gives way to %s', async (_, files, name) => {
    const { hash, unused, isUntouched } = await snapshotOf(scratch(files));
    const bot = await storedFiles(hash);
    expect(code(bot).sort()).toEqual([name, 'karst.py'].sort());
    expect(bot[name]).toBe(OWN);
    expect(unused).toEqual([{ name: expect.stringMatching(/bot\.\w+$/i), why: expect.any(String) }]);
    expect(isUntouched).toBe(false);
  });

  it.each(FORMS)('has no unused file in the form $id', async (form) => {
    const files = Object.fromEntries(kitFiles(cavern, 'java', 'mine', 'cavern', form));
    const snapshot = await snapshotOf(scratch(files), { game: cavern });
    expect(snapshot).toMatchObject({ isUntouched: true, warnings: [] });
  });

  it("gives way to a solver for Cornell's assignment", async () => {
    const given = starter('java', cavern);
    const own = `${given['submit/Pollack.java']}\nclass Heap {}`;
    const { hash } = await snapshotOf(scratch({ ...given, 'Pollack.java': own }), { game: cavern });
    const names = Object.keys(await storedFiles(hash));
    expect(names.filter((name) => /Pollack|bot\.json/.test(name))).toEqual(['Pollack.java']);
  });

  it.skipIf(lacksProgram('zip'))('gives way to a zip, unless that is called old', async () => {
    const work = zipped({ 'bot.py': OWN });
    expect((await botIn(scratch({ ...PYTHON, 'final.zip': work })))['bot.py']).toBe(OWN);
    expect((await botIn(scratch({ ...PYTHON, 'old.zip': work })))['bot.py']).toBe(PYTHON['bot.py']);
  });

  it.each([
    [{}, []],
    [{ 'test_bot.py': OWN }, ['the unchanged starter plays, and makes no use of "test_bot.py"']],
    [{ 'bot.rb': '' }, ['the unchanged starter plays, and makes no use of "bot.rb"']],
    [{ 'bot_old.py': OWN }, ['the unchanged starter plays, and makes no use of "bot_old.py"']],
  ])('plays beside %j, and is named', async (files, warnings) => {
    const snapshot = await snapshotOf(scratch({ ...PYTHON, ...files }));
    expect(snapshot).toMatchObject({ isUntouched: true, warnings });
    expect(await storedFiles(snapshot.hash)).toEqual({ ...PYTHON, ...files });
  });

  it('stays where the student has a manifest of their own', async () => {
    const files = { ...PYTHON, 'mine.py': `import bot\n${OWN}`, 'bot.json': '{"run": ["mine.py"]}' };
    expect(await botIn(scratch(files))).toEqual(files);
  });

  it('leaves a doubt where the other bot imports it', async () => {
    await expect(botIn(scratch({ ...PYTHON, 'mine.py': `import bot\n${OWN}` }))).rejects.toThrow(
      'cannot tell whether bot.py or mine.py starts the bot',
    );
  });

  it('is no bot without its own file, which may be saved as text', async () => {
    const { 'bot.py': _, ...rest } = PYTHON;
    await expect(botIn(scratch(rest))).rejects.toThrow('it holds no bot, only');
    expect(await botIn(scratch({ ...rest, 'bot.py.txt': OWN }))).toEqual({ ...rest, 'bot.py': OWN });
  });

  it('lends its library to a bot in a folder below', async () => {
    const bot = await botIn(scratch({ 'karst.py': PYTHON['karst.py'], 'src/bot.py': OWN }));
    expect(bot['src/karst.py']).toBe(PYTHON['karst.py']);
  });

  it.each([
    ['cpp', { 'bot.cpp': `#include "util.hpp"\n${starter('cpp')['bot.cpp']}`, 'util.cpp': '' }],
    ['java', { 'Bot.java': `package hunt;\n${starter('java')['Bot.java']}` }],
    ['python', { 'bot.py': 'class Mine: pass', 'run.py': OWN }],
  ])('loses a manifest that cannot start the %s bot', async (language, files) => {
    expect(await botIn(scratch({ ...starter(language), ...files }))).not.toHaveProperty(['bot.json']);
  });

  it('takes its manifest with it when it is renamed', async () => {
    const { 'bot.py': _, ...rest } = PYTHON;
    expect(code(await botIn(scratch({ ...rest, 'mine.py': OWN }))).sort()).toEqual(['karst.py', 'mine.py']);
  });
});

describe("the teacher's unchanged kit", () => {
  const PLAN = 'def choose(view, memory): return';
  const KIT = {
    'bot.json': '{"run": ["main.py"]}',
    'main.py': 'import karst, plan\nbot = plan.choose\nkarst.play(bot)',
    'util.py': 'import json',
    'plan.py': `${PLAN} None`,
  };
  const MINE = `${PLAN} 1`;

  it.each([
    [{ 'util.py': KIT['util.py'], 'bot.py': MINE }],
    [{ ...under('kit', KIT), 'mine/plan.py': MINE }],
    [{ ...KIT, 'plan_final.py': MINE }],
    [{ 'util.py': KIT['util.py'], 'plan.py.txt': MINE }],
    [{ 'hw/plan.py': MINE, 'hw/earlier/plan.py': `${PLAN} 2` }],
    [{ ...KIT, 'my.py': 'def choose(a, b): return 1', 'test_plan.py': '' }, 'def choose(a, b): return 1'],
    [{ 'plan.py': MINE, 'try_it.py': 'import karst, plan\nbot = plan.choose' }],
    [{ 'plan.py': MINE, 'main_debug.py': `${KIT['main.py']}\nbreakpoint()` }],
    [{ 'plan.py': MINE, 'experiments/main.py': 'import plan' }],
    [{ 'v1-old/plan.py': `${PLAN} 2`, 'v2/plan.py': MINE }],
  ])('gives way in %j', async (files, plan = MINE) => {
    expect(await botIn(scratch(files), KIT)).toMatchObject({ ...KIT, 'plan.py': plan });
  });

  it.each(['plan.py', 'Plan.py', 'plan (1).py', 'src/plan.py'])(
    'finds %s for a file that it lacks',
    async (name) => {
      const { 'plan.py': _, ...lacking } = KIT;
      const files = { [name]: MINE, 'notes.md': '', 'try_it.py': 'import plan' };
      expect(await botIn(scratch(files), lacking)).toMatchObject({ ...KIT, 'plan.py': MINE });
    },
  );

  it('takes no imported class or library for a file that it lacks', async () => {
    const kit = { ...KIT, 'main.py': 'import queue\nfrom plan import choose, Bot' };
    expect(await botIn(scratch({ 'bot.py': MINE }), kit)).toEqual({ ...kit, 'plan.py': MINE });
    const own = { 'plan.py': 'from tools import queue', 'tools/queue.py': '' };
    expect(await botIn(scratch(own), kit)).toEqual({ ...kit, ...own });
  });

  it('takes loose files into two of its folders', async () => {
    const kit = { ...KIT, 'a/x.py': 'x = 0', 'b/y.py': 'y = 0' };
    const bot = await botIn(scratch({ 'x.py': 'x = 1', 'y.py': 'y = 1' }), kit);
    expect(bot).toMatchObject({ 'a/x.py': 'x = 1', 'b/y.py': 'y = 1' });
  });

  it('names the code that it makes no use of, and no package that the student imports', async () => {
    const kit = Object.entries(KIT).map(([name, text]) => fileOf(name, Buffer.from(text)));
    const own = { 'util.py': 'from tools import x', 'tools/__init__.py': '', 'try_it.py': 'import plan' };
    const { warnings } = await snapshotOf(scratch({ ...KIT, ...own }), { kit });
    expect(warnings).toEqual(['the kit plays without "try_it.py", which nothing in it imports']);
  });

  it('gives way to a whole bot', async () => {
    expect(code(await botIn(scratch({ ...KIT, 'mine.py': OWN }), KIT)).sort()).toEqual([
      'karst.py',
      'mine.py',
    ]);
  });

  it('leaves a doubt between two equal folders', async () => {
    await expect(botIn(scratch({ 'v1/plan.py': MINE, 'v2/plan.py': `${PLAN} 2` }), KIT)).rejects.toThrow(
      'cannot tell whether v1/plan.py or v2/plan.py is meant',
    );
  });
});
