// All that is read of a bot before it is built, with files that are cut, mutated or absurdly large.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { damaged } from '../../../test/support/damage.ts';
import { programs } from '../../../test/support/faulty-machine.ts';
import {
  c,
  cargoToml,
  csharp,
  csproj,
  go,
  java,
  perl,
  ruby,
  rust,
} from '../../../test/support/language-bots.ts';
import { InputError } from '../../core/errors.ts';
import { checkPath } from '../bundle.ts';
import { dataReadBy } from '../edits/data-files.ts';
import { sourceFilesOf } from '../edits/source-files.ts';
import { linksForSpellings } from './file-spelling.ts';
import { recipeForPath } from './recipe.ts';
import { readyToRun } from './shebang.ts';
import { loadForBuild, withCompanions } from './sources.ts';

beforeEach(() => {
  const versions = { cargo: 'echo 1.70', rustc: 'echo 1.90', go: 'echo go1.19', dotnet: 'echo 8.0' };
  vi.stubEnv('PATH', programs(versions));
});
afterEach(() => vi.unstubAllEnvs());

function read(path: string) {
  const recipe = recipeForPath(path, true);
  const files = recipe.files().map((file) => readyToRun(loadForBuild(file, () => {})));
  return { ...recipe, files: [...files, ...linksForSpellings(files)] };
}

const PROJECTS = {
  Cargo: {
    'Cargo.toml': cargoToml(
      'play',
      '[dependencies]\ncave = { path = "cave" }\n[dev-dependencies]\nb = "1"',
      2024,
    ),
    'src/main.rs': rust('mod map;'),
    'src/map.rs': 'pub const FIRST: usize = 1;',
  },
  Go: {
    'go.mod': 'module example.org/play\n\ngo 1.22.1\n\nreplace example.org/one => ./one\n',
    'main.go': go('import "example.org/play/cave"'),
    'cave/cave.go': 'package cave\nconst (\n\tFirst = 1\n)',
  },
  '.NET': {
    'Play.csproj': csproj(
      '<!-- mine --><ItemGroup><ProjectReference Include="Cave\\Cave.csproj" /></ItemGroup>',
    ),
    'Bot.cs': csharp('Map.First'),
    'Map.cs': 'using System;\nstatic class Map { public const int First = 1; }',
  },
  C: { 'src/bot.c': c('#include "first.h"\n#include <map.h>'), 'include/first.h': 'int first(void);' },
  Java: {
    'Bot.java': `package a.b;\n${java()}`,
    'Parts.java': 'package a.b; class Node {}',
    'a/b/Node.class': '',
  },
  scripts: {
    'bot.rb': ruby('require_relative "Map"'),
    'map.rb': '=begin\nnotes\n=end\nFIRST = 1',
    'old/gen.pl': perl('use Cave::Map;'),
    'plot.py': 'from lib import (a, b)\nimport subprocess\nsubprocess.run(["karst"])',
  },
  make: {
    'bot.json': '{"build": ["make"], "run": ["sh", "go.sh"]}',
    Makefile: 'play: main.o\n\t$(CC) -o play main.o\n',
    'go.sh': '#!/usr/bin/env bash\r\nexec ./play Data.txt\r\n',
    'main.c': c(),
  },
  'a solver': {
    'Pollack.java':
      'package submit; import game.*; import static a.B.*;\npublic class Pollack extends Finder { public void findOrb(FindState s) { s.neighbors(); } public void scram(ScramState s) {} }',
    'GameState.java':
      'package game; class GameState implements FindState, ScramState { void run() { a.findOrb(this); a.scram(this); } void moveTo(Node n) { grabGold(); } void grabGold() {} }',
    'ScramState.java': 'package game; interface ScramState { void grabGold(); int timeToGo(); }',
  },
};

it.each(Object.entries(PROJECTS))('damage to %s gives commands and files, or one clear line', (_, files) => {
  const folder = scratch(files);
  expect(read(folder).files.length).toBeGreaterThan(0);
  const edits = Object.entries(files).map(([name, text]) => fc.tuple(fc.constant(name), damaged(text)));
  fc.assert(
    fc.property(fc.oneof(...edits), ([name, text]) => {
      const path = join(folder, name);
      writeFileSync(path, text);
      expect(withCompanions(path)[0].path).toBe(path);
      expect(sourceFilesOf(folder, [name], false)).toContain(path);
      for (const data of dataReadBy([{ path, content: Buffer.from(text) }], folder))
        expect(data).toContain(folder);
      try {
        const { build = [], run, warnings = [], files: copied } = read(folder);
        expect([...build, ...run, ...warnings].join(' ')).not.toMatch(/\0|undefined|NaN/);
        for (const file of copied) expect(() => checkPath(file.name)).not.toThrow();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^[^\n]+$/);
      }
      writeFileSync(path, files[name]);
    }),
    { numRuns: 25 },
  );
});

const flood = (unit: string) => unit.repeat(900_000 / unit.length);

// Each of these would take minutes, or overflow the stack, in a reader that searches again from every place.
it.each([
  ['blank lines', 'go.sh', () => `ruby a.rb${flood('\n')}`, { 'bot.json': '{"run": ["sh", "go.sh"]}' }, 'sh'],
  ['brackets', 'Cargo.toml', () => cargoToml('a', flood('[')), { 'src/main.rs': rust() }, 'cargo'],
  ['one word', 'go.mod', () => `module a\n// ${flood('a')}`, { 'main.go': go() }, 'go'],
  ['open comments', 'a.csproj', () => csproj() + flood('<!--'), { 'Bot.cs': csharp() }, 'dotnet'],
  ['parts of a package', 'Bot.java', () => `${java()}package ${flood('a.')}a;`, {}, 'javac'],
  ['one string', 'bot.rs', () => `${rust()}const WEIGHTS: &str = "${flood('a').repeat(8)}";`, {}, 'rustc'],
  [
    'one comment',
    'A.java',
    () => `${PROJECTS['a solver']['Pollack.java']}// ł${flood('a').repeat(10)}`,
    {},
    'javac',
  ],
])('a flood of %s in %s is read', (_, name, text, others, program) => {
  const { build, run } = read(scratch({ ...others, [name]: text() }));
  expect((build ?? run)[0]).toBe(program);
});
