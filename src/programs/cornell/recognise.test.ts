import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { findGame } from '../../../test/support/games.ts';
import { recipeForPath } from '../build/recipe.ts';
import { loadForBuild } from '../build/sources.ts';
import { kitFiles } from '../kits/kit.ts';
import { FORMS } from './forms.ts';
import { fileOf } from './java-source.ts';

const solver = (name = 'Pollack', work = 'work();', imports = '') => `package submit;
import game.*; ${imports}
public class ${name} extends Finder {
  public void findOrb(FindState state) { ${work} }
  public void scram(ScramState state) { /* TODO */ }
}`;
const engine = (name) => `package game;
import submit.*;
public class GameState { public static void main(String[] args) { runNewGame(0, false, new ${name}()); } }`;

/** The texts that would be compiled, by name. */
function compiled(files, path = '', isAlone = false) {
  const recipe = recipeForPath(join(scratch(files), path), isAlone);
  const loaded = recipe.files().map((file) => loadForBuild(file, () => {}));
  return { ...recipe, texts: Object.fromEntries(loaded.map(({ name, content }) => [name, String(content)])) };
}
const starter = (form) => Object.fromEntries(kitFiles(findGame('cavern'), 'java', 'b', 'cavern', form));
const withoutManifest = ({ 'bot.json': _, ...rest }) => rest;

describe.each(FORMS)('the form $id', (form) => {
  const files = starter(form);
  const own = files[fileOf(form.solver)];
  const flat = Object.entries(files).map(([name, text]) => [
    name.replace(/^graph\/(?=Node|Edge)|.*\//, (folder) => (folder === 'graph/' ? 'g' : '')),
    text,
  ]);

  it.each([
    ['its one file under any name', { 'ann_17_solver-2.java': own }, 'ann_17_solver-2.java'],
    ['a starter without bot.json', withoutManifest(files), ''],
    ['a starter whose folders are lost', Object.fromEntries(flat), ''],
  ])('is recognised in %s', (_, given, path) => {
    const { texts, run } = compiled(given, path, true);
    expect(run.at(-1)).toBe(`${form.engine}.Main`);
    expect(texts[fileOf(form.solver)]).toBe(own);
    const habits = (all) =>
      Object.values(all)
        .join()
        .match(/[A-Z_]{12,} = (true|false)|Edge> edges = new \w+/g)
        .sort();
    expect(habits(texts)).toEqual(habits(files));
    const session = `${form.engine}/KarstSession.java`;
    expect(texts[session]).toBe(files[session]);
  });
});

describe('of several solvers', () => {
  it.each([
    [
      'the engine names one',
      {
        'src/game/GameState.java': engine('Mine'),
        'src/submit/Pollack.java': solver(),
        'src/submit/Mine.java': solver('Mine', 'right();'),
      },
    ],
    [
      'one is the stub',
      {
        'release/game/GameState.java': engine('Pollack'),
        'release/submit/Pollack.java': solver('Pollack', ''),
        'Pollack.java': solver('Pollack', 'right();'),
      },
    ],
    ['one has the usual name', { 'Old.java': solver('Old'), 'Pollack.java': solver('Pollack', 'right();') }],
    [
      'one is a backup',
      { 'submit/Pollack copy.java': solver(), 'submit/Pollack.java': solver('Pollack', 'right();') },
    ],
    [
      'all are equal',
      {
        'a/submit/Pollack.java': solver('Pollack', 'right();'),
        'b/submit/Pollack.java': solver('Pollack', ' right(); // again\n'),
      },
    ],
  ])('the right one plays where %s', (_, files) => {
    const { texts, build } = compiled(files);
    expect(texts[build.at(-1)]).toContain('right();');
  });

  it('those that are passed over are named', () => {
    const { warnings } = compiled({ 'Old.java': solver('Old'), 'Pollack.java': solver() });
    expect(warnings).toEqual([
      expect.stringMatching(/the solver that plays is Pollack.java, and not Old.java$/),
    ]);
  });

  it('none plays where nothing tells them apart, until one is named', () => {
    const files = {
      '2020/submit/Pollack.java': solver(),
      '2021/submit/Pollack.java': solver('Pollack', 'right();'),
    };
    expect(() => compiled(files)).toThrow(
      'cannot tell whether 2020/submit/Pollack.java or 2021/submit/Pollack.java is the solver',
    );
    expect(compiled(files, '2021/submit/Pollack.java').texts['submit/Pollack.java']).toContain('right();');
  });
});

describe("the engine's copy", () => {
  it('tells the habits and the names of its term', () => {
    const { texts } = compiled({
      'submit/Pollack.java': solver().replace('findOrb', 'wander'),
      'game/GameState.java': `package game; class GameState implements FindState, ScramState {
        void run() { finder.wander(this); finder.scram(this); }
        public void moveTo(Node n) { at = n; }
        public void scoop() { sum += at.take(); } }`,
      'game/ScramState.java': 'package game; interface ScramState { void scoop(); int timeToGo(); }',
      'game/Node.java': 'package game; class Node { Set<Node> around = new HashSet<>(); }',
      'game/NodeStatus.java':
        'package game; class NodeStatus { int compareTo(NodeStatus o) { return far - o.far; } long id; }',
    });
    expect(texts['game/Finder.java']).toContain('void wander(FindState');
    expect(texts['game/ScramState.java']).toMatch(/scoop[\s\S]*timeToGo/);
    expect(texts['game/KarstScram.java']).toMatch(
      /BY_HAND = true;\s.*AT_START = false;\s.*NEEDS_GOLD = false/,
    );
    expect(texts['game/Node.java']).toContain('edges = new HashMap');
    expect(texts['game/NodeStatus.java']).toContain('TIES_BY_ID = false');
  });
});

describe('helpers in other packages', () => {
  const project = {
    'src/submit/Pollack.java': solver('Pollack', 'Ways.out();', 'import paths.*;'),
    'src/submit/Diary.java': 'package submit; class Diary {}',
    'src/paths/Ways.java': 'package paths; public class Ways {}',
  };
  const theirs = ({ texts }) => Object.keys(texts).filter((name) => /^(submit|paths)/.test(name));

  it.each(['', 'src/submit', 'src/submit/Pollack.java'])(
    'are found from %j, and nothing else is copied',
    (path) => {
      expect(theirs(compiled(project, path))).toEqual(['submit/Pollack.java', 'paths/Ways.java']);
    },
  );

  it.each(['src/submit', 'src/submit/Pollack.java'])(
    'are not looked for outside the submission %s',
    (path) => {
      expect(theirs(compiled(project, path, true))).toEqual(['submit/Pollack.java']);
    },
  );

  it("go before the course's, which stand in with a warning where they are the student's work", () => {
    const { texts, warnings } = compiled({
      'Pollack.java': solver(
        'Pollack',
        'new Pair(new ShortestPaths(), Node.class);',
        'import paths.*; import graph.*;',
      ),
      'Pair.java': 'package paths; public class Pair {}',
    });
    const others = Object.keys(texts).filter((name) => /Pair|^graph\/(Node|Short)/.test(name));
    expect(others).toEqual(['paths/Pair.java', 'graph/ShortestPaths.java']);
    expect(warnings).toEqual([expect.stringContaining("Karst's own graph.ShortestPaths")]);
  });

  it('are not taken through a link', () => {
    const folder = scratch({ 'submit/Pollack.java': project['src/submit/Pollack.java'] });
    symlinkSync(join(scratch(project), 'src/paths'), join(folder, 'paths'));
    for (const path of [folder, join(folder, 'submit/Pollack.java')]) {
      expect(
        recipeForPath(path, false)
          .files()
          .map(({ name }) => name),
      ).not.toContain('paths/Ways.java');
    }
  });
});

it.each([
  ['bot.py', 'print(\'{"type": "ready"}\')', 'bot.py'],
  ['mine.ts', 'export default () => {}', 'mine.ts'],
  ['Bot.java', 'class Bot { void main() { say("{\\"type\\": \\"ready\\"}"); } }', 'Bot'],
  ['plot.py', 'if __name__ == "__main__": plot()', 'game.Main'],
  ['script.js', 'function show() {}', 'game.Main'],
  ['doc/jquery.js', 'module.exports = {}', 'game.Main'],
])('beside a solver, %s with %j leaves %s to run', (name, text, run) => {
  expect(compiled({ [name]: text, 'submit/Pollack.java': solver() }).run.at(-1)).toBe(run);
});
