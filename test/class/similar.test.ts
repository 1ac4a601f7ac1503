import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hunt } from '../../src/games/hunt/game.ts';
import { kitFiles } from '../../src/programs/kits/kit.ts';
import { karst, karstJson, ROOT, scratch } from '../support/cli.ts';
import { inventedCode } from '../support/invented-code.ts';
import { lacksProgram } from '../support/needs.ts';
import { hunter } from '../support/shell-bots.ts';

const inFolder = (folder, files) =>
  Object.fromEntries([...files].map(([name, text]) => [`${folder}/${name}`, text]));
const pairOf = ({ pairs }, ...names) => pairs.find(({ a, b }) => names.includes(a) && names.includes(b));
const notesOf = ({ entrants }, name) => entrants.find((entrant) => entrant.name === name).notes.join('; ');

const ORIGINAL = `import karst

class Bot:
    def __init__(self, start):
        self.visits = {}

    def turn(self, turn):
        view = turn["view"]
        here = view["room"]
        self.visits[here] = self.visits.get(here, 0) + 1
        ranked = sorted(view["exits"], key=lambda room: (self.visits.get(room, 0), (room * 7 + here) % 23))
        if "guard" in view["senses"] and self.visits[here] > 1:
            return {"type": "shoot", "room": ranked[-1]}
        return {"type": "move", "room": ranked[0]}

karst.play(Bot)
`;
const DISGUISED = `# All my own work\n${ORIGINAL.replaceAll('visits', 'log').replaceAll('here', 'at').replaceAll('ranked', 'doors')}`;
const TRANSLATED = `export default () => {
  const seen = [];
  return ({ view: { room, exits, senses } }) => {
    seen[room] = (seen[room] ?? 0) + 1;
    const cost = (exit) => (seen[exit] ?? 0) * 100 + ((exit * 7 + room) % 23);
    const order = [...exits].sort((a, b) => cost(a) - cost(b));
    return senses.includes('guard') && seen[room] > 1 ? { type: 'shoot', room: order[2] } : { type: 'move', room: order[0] };
  };
};`;

test.skipIf(lacksProgram('python3'))('a copy and a translation come first, and nobody vanishes', async () => {
  const starter = kitFiles(hunt, 'python', 'bot');
  const cwd = scratch({
    ...inFolder('class/original', new Map(starter).set('bot.py', ORIGINAL)),
    ...inFolder('class/disguised', new Map(starter).set('bot.py', DISGUISED)),
    'class/translated.js': TRANSLATED,
    ...inFolder('class/idle-1', starter),
    ...inFolder('class/idle-2', kitFiles(hunt, 'ts', 'bot')),
    ...hunter('class/honest', 1),
    'class/crashes/bot.py': `raise SystemExit(3)\n${ORIGINAL}`,
    'class/unbuilt/bot.json': '{"build": ["false"], "run": ["true"]}',
  });
  const found = await karstJson(['similar', 'hunt', 'class', '-n', '8'], { cwd });
  expect(found.pairs[0]).toMatchObject({ a: 'disguised', b: 'original', code: 1 });
  const { play } = found.pairs[0];
  expect(play).toBeGreaterThan(0.8);
  expect(found.pairs[0].passages[0].a).toMatchObject({ file: 'bot.py', lastLine: 17 });
  expect(pairOf(found, 'original', 'translated')).toMatchObject({ code: 0, play, passages: [] });
  expect(pairOf(found, 'original', 'crashes')).toMatchObject({ play: 0 });
  expect(pairOf(found, 'idle-1', 'idle-2')).toBeUndefined();
  expect(found.groups).toEqual([['crashes', 'disguised', 'original', 'translated']]);
  expect(notesOf(found, 'crashes')).toMatch(/^compared by code alone, as it made no move: .*code 3/);
  expect(notesOf(found, 'unbuilt')).toMatch(/compared by code alone: .*build/);
  expect(found.entrants).toHaveLength(8 + hunt.bots.length);
});

test("a game of one's own: its built-in bot is found by code and by play, and its starter is not", async () => {
  const source = readFileSync(join(ROOT, 'kits/game/bots.ts'), 'utf8');
  const halver = source.slice(source.indexOf('const halver'), source.indexOf('/** Weakest'));
  const cwd = scratch({ 'class/copy.ts': `${halver}export default halver.start;` });
  await karst(['new-game', 'own'], { cwd });
  await karst(['new', './own', 'class/idle', '--lang', 'ts'], { cwd });
  const found = await karstJson(['similar', './own', 'class', '-n', '5'], { cwd });
  const high = found.pairs.filter(({ code, play }) => Math.max(code, play) > 0.5);
  expect(high).toMatchObject([{ a: 'copy', b: 'halver' }]);
  expect(Math.min(high[0].code, high[0].play)).toBeGreaterThan(0.8);
});

test("--kit discounts the teacher's starter", async () => {
  const [given, one, other] = [0, 1, 2].map((seed) => inventedCode(seed, seed ? 2 : 12, 'py').join(''));
  const cwd = scratch({
    'kit/bot.py': given,
    'class/a/bot.py': given + one,
    'class/b/bot.py': given + other,
  });
  const codeOf = async (...flags) =>
    pairOf(await karstJson(['similar', 'hunt', 'class', '--code-only', ...flags], { cwd }), 'a', 'b')?.code ??
    0;
  expect(await codeOf()).toBeGreaterThan(0.8);
  expect(await codeOf('--kit', 'kit')).toBeLessThan(0.15);
});

test("two clones of Cornell's project are compared without its engine, and with the students' helpers", async () => {
  const java = (head, seed, functions) => `${head} {\n${inventedCode(seed, functions, 'java').join('')}}\n`;
  const clone = (name, seed, helperSeed) => ({
    [`class/${name}/src/game/GameState.java`]: java('package game; public class GameState', 0, 40),
    [`class/${name}/src/gui/Window.java`]: java('package gui; public class Window', 1, 40),
    [`class/${name}/src/game/Mine.java`]: java('package game; public class Mine', helperSeed, 4),
    [`class/${name}/src/submit/Pollack.java`]: `package submit; import game.*; public class Pollack extends Finder {
      public void findOrb(FindState state) { Mine.vf0(1, 2); }
      public void scram(ScramState state) { vf0(1, 2); }
      ${inventedCode(seed, 4, 'java').join('')} }`,
  });
  const cwd = scratch({ ...clone('a', 2, 3), ...clone('b', 4, 3) });
  const { code, passages } = pairOf(
    await karstJson(['similar', 'cavern', 'class', '--code-only'], { cwd }),
    'a',
    'b',
  );
  expect(Math.abs(code - 0.5)).toBeLessThan(0.15);
  expect(passages[0].a.file).toBe('src/game/Mine.java');
});

test("the terminal and the page show the passages, with students' text as text", async () => {
  const trap = '  # </td><script>alert(1)</script>\x1b[2J';
  const cwd = scratch({ 'class/<i>a.py': ORIGINAL.replace('+ 1', `+ 1${trap}`), 'class/b.py': DISGUISED });
  const { code, stdout } = await karst(['similar', 'hunt', 'class', '--code-only', '--report', 'out.html'], {
    cwd,
  });
  const page = readFileSync(join(cwd, 'out.html'), 'utf8');
  expect(code).toBe(0);
  expect(stdout).toMatch(/<i>a\.py:3-16 +\| +b\.py:4-17\n/);
  expect(stdout).toMatch(/ 9 +here = view\["room"\] +\| +10 +at = view\["room"\]\n/);
  expect(page).toContain('&lt;/td&gt;&lt;script&gt;alert(1)&lt;/script&gt;\\u001b[2J');
  expect(page).not.toMatch(/<script|<i>/);
  for (const text of [stdout, page]) {
    expect(text).toContain('a reason to look, and no proof');
    expect(text).not.toContain('\x1b');
  }
});

test('a wrong call exits 2 and names the cause', async () => {
  const cwd = scratch({ 'class/.keep': '' });
  writeFileSync(join(cwd, 'roster.csv'), 'name,id\n');
  for (const [flags, cause] of [
    [['nowhere'], /nowhere/],
    [['class'], /class: it holds no/],
    [['class', '--roster', 'roster.csv', '--report', 'roster.csv'], /would write over/],
  ]) {
    const { code, stderr } = await karst(['similar', 'hunt', ...flags, '--code-only'], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
  }
});
