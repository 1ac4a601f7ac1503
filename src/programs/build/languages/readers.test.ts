// What is read from a source must not depend on what its comments and strings hold.

import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratch } from '../../../../test/support/cli.ts';
import { cargoToml, csharp, go } from '../../../../test/support/language-bots.ts';
import { parseJava } from '../../cornell/java-source.ts';
import { withCompanions } from '../sources.ts';
import { CargoPackage } from './cargo-package.ts';
import { go as goRow } from './go.ts';

const DECOYS = [
  '"',
  "'",
  '\\',
  '/*',
  '//',
  '{',
  '}',
  '#',
  ' ',
  'path = ',
  '[bin]',
  'package b;',
  'import c.D;',
  'class E {',
];
const decoy = fc.array(fc.constantFrom(...DECOYS)).map((parts) => parts.join(''));

it('Java has its package, imports and types', () => {
  fc.assert(
    fc.property(decoy, (text) => {
      const code = `// ${text}\npackage a; /* ${text.replaceAll('*/', '')} */ import game.*;
        class Aside { String s = ${JSON.stringify(text)}; char c = '"'; } public class Bot {}`;
      expect(parseJava({ name: 'x.java' }, code)).toMatchObject({
        name: 'a.Bot',
        types: ['a.Aside', 'a.Bot'],
        imports: [{ name: 'game.*' }],
      });
    }),
  );
});

it('a Cargo package has its program and its downloads', () => {
  fc.assert(
    fc.property(decoy, (text) => {
      const about = `description = """\n${JSON.stringify(text).slice(1, -1)}\nname = "other"\n"""`;
      const crates = `[dependencies] # ${text}\nrand = "1" # ${text}\ncave = { git = "a#b", path = 'c' }`;
      const path = join(scratch({ 'Cargo.toml': cargoToml('play', `${about}\n${crates}`) }), 'Cargo.toml');
      const own = new CargoPackage({ name: 'Cargo.toml', path });
      expect([own.binaryOf('src/main.rs'), own.namesBinaries(), own.downloads()]).toEqual([
        'play',
        false,
        ['rand'],
      ]);
    }),
    { numRuns: 40 },
  );
});

it('Go has its main, and needs what it calls, between raw strings', () => {
  fc.assert(
    fc.property(decoy, (text) => {
      const code = go(`var answer = \`${text}\` + choose() + \`${text}\``);
      expect(goRow.startsAProgram.test(code)).toBe(true);
      expect(goRow.needs(code, 'package main\nfunc choose() string { return "N" }')).toBe(true);
    }),
  );
});

it('C# needs what an interpolated string calls, and not what a plain one mentions', () => {
  const folder = scratch({
    'Bot.cs': csharp('int.Parse($"{Map.First}"); Log("Notes")'),
    'Map.cs': 'class Map {}',
    'Notes.cs': 'class Notes {}',
  });
  expect(withCompanions(join(folder, 'Bot.cs')).map(({ name }) => name)).toEqual(['Bot.cs', 'Map.cs']);
});
