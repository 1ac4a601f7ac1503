import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import which from 'which';
import {
  c,
  cargoToml,
  csharp,
  csharpStatements,
  csproj,
  expectToPlay,
  go,
  java,
  perl,
  ruby,
  rust,
  written,
} from '../../../test/support/language-bots.ts';
import { lacks, lacksProgram } from '../../../test/support/needs.ts';
import { packageFile } from '../../system/paths.ts';
import { ROWS } from './languages.ts';
import { toolNamed } from './toolchains/known-tools.ts';

const PLOT = { 'plot.py': 'import sys\nprint(len(sys.stdin.read()))\n' };
const json = JSON.stringify;

it.each(ROWS)('$title can be installed and tried, and its starter has what its row says', (row) => {
  for (const tool of [...row.tools, ...(row.otherTools ?? [])])
    expect(toolNamed(tool)).toMatchObject({
      install: expect.stringContaining('('),
      trial: expect.any(Array),
    });
  for (const file of row.starter?.library?.files ?? [])
    expect(existsSync(packageFile('kits', row.starter!.lang, 'common', file))).toBe(true);
});

const TOOLS = ['bwrap', 'ruby', 'perl', 'gcc', 'rustc', 'cargo', 'go', 'mcs', 'make', 'javac'];

describe.skipIf(TOOLS.some(lacksProgram))('in the sandbox', () => {
  it.each([
    [
      'a Ruby file',
      'my bot.rb',
      {
        'my bot.rb': ruby('require_relative "parts/first"', 'FIRST'),
        'parts/first.rb': 'require_relative "../one"\nFIRST = ONE',
        'one.rb': 'ONE = 1',
      },
    ],
    [
      'a Perl file',
      'bot.pl',
      {
        'bot.pl': perl('use Cave::Map;\nrequire "one.pl";', 'Cave::Map::first()'),
        'lib/Cave/Map.pm': 'package Cave::Map; sub first { main::one() } 1;',
        'one.pl': 'sub one { 1 } 1;',
      },
    ],
    [
      'a C file',
      '-b.c',
      {
        '-b.c': c('#include "first.h"', 'first(1)'),
        'first.h': 'int first(double);',
        'first.c': '#include <math.h>\nint first(double x) { int class = pow(x, x); return class; }',
        'other.c': 'broken',
      },
    ],
    [
      'a Rust file from Windows',
      'bot (1).rs',
      {
        'bot (1).rs': Buffer.from(`\ufeff${rust('mod cave;', 'cave::map::FIRST')}`, 'utf16le'),
        'cave.rs': Buffer.from('// Zoë\npub mod map;', 'latin1'),
        'cave/map.rs': 'pub const FIRST: usize = 1;',
      },
    ],
    [
      'a Go file',
      'ada_test.go',
      {
        'ada_test.go': go('', 'first()'),
        'first.go': 'package main\nfunc first() int { return one }',
        'a.go': 'package main\nconst (\n\tone = 1\n)',
        'other.go': go(),
        'unused.go': 'package main\nfunc broken(',
      },
    ],
    [
      'a C# file',
      'Bot.cs',
      {
        'Bot.cs': csharp('Map.First'),
        'Parts.cs': 'class Map { public const int First = 1; }',
        'X.cs': 'class X {',
      },
    ],
    [
      'a Cargo workspace from a newer toolchain, with its output and a vendored crate',
      '',
      {
        'Cargo.toml': '[workspace]\nmembers = ["cave", "play"]\nresolver = "3"\n',
        'Cargo.lock': 'version = 4\n',
        'rust-toolchain.toml': '[toolchain]\nchannel = "nightly"\n',
        'cave/Cargo.toml': cargoToml(
          'cave',
          '[dependencies]\none = "0.1"\n[dev-dependencies]\nbench = "1"',
          2024,
        ),
        'cave/src/lib.rs': 'pub use one::ONE;',
        'play/Cargo.toml': cargoToml('play', '[dependencies]\ncave = { path = "../cave" }'),
        'play/src/main.rs': 'fn main() {}',
        'play/src/bin/deep-diver.rs': rust('', 'cave::ONE'),
        'vendor/one/Cargo.toml': cargoToml('one'),
        'vendor/one/src/lib.rs': 'pub const ONE: usize = 1;',
        'vendor/one/.cargo-checksum.json': '{"files":{"logo.png":"00"},"package":"00"}',
        'target/debug/huge': '',
        'target/doc/main.js': 'module.exports = "ready"',
        ...PLOT,
      },
    ],
    [
      "a Cargo project that was handed in flat, with the starter's library",
      '',
      {
        'Cargo.toml': cargoToml('flat', '', 2024),
        'ada.rs': rust('#![allow(dead_code)]\nmod json;\nmod karst;'),
        'karst.rs': readFileSync(packageFile('kits/rust/common/karst.rs')),
        'json.rs': readFileSync(packageFile('kits/rust/common/json.rs')),
      },
    ],
    [
      'a Go module from a newer toolchain, with a vendored package',
      '',
      {
        'go.mod':
          'module example.org/me/play\n\ngo 1.99.1\n\ntoolchain go1.99.2\n\nrequire example.org/one v1.0.0\n',
        'cmd/play/main.go': go('import "example.org/me/play/internal/cave"', 'cave.First'),
        'cmd/stats/main.go': 'package main\nfunc main() {}',
        'internal/cave/cave.go': 'package cave\nimport "example.org/one"\nconst First = one.One',
        'vendor/modules.txt': '# example.org/one v1.0.0\n## explicit; go 1.99\nexample.org/one\n',
        'vendor/example.org/one/one.go': 'package one\nconst One = 1',
      },
    ],
    [
      'a Go module that reaches out to another',
      '',
      {
        'play/go.mod':
          'module play\ngo 1.18\nrequire example.org/cave v0.0.0\nreplace example.org/cave => ../cave\n',
        'play/main.go': go('import "example.org/cave"', 'cave.First'),
        'cave/go.mod': 'module example.org/cave\ngo 1.18\n',
        'cave/cave.go': 'package cave\nconst First = 1',
      },
    ],
    [
      'a Rust module in another case',
      '',
      { 'a.rs': rust('mod Cave;', 'Cave::A'), 'cave.rs': 'pub const A: usize = 1;' },
    ],
    ['C# with implicit usings', '', { 'Bot.cs': csharp('new List<int> { 1 }.First()') }],
    ['Ruby with Set', '', { 'bot.rb': ruby('', 'Set[1].first') }],
    [
      'a manifest with cargo run',
      '',
      {
        'bot.json': json({ run: ['cargo', 'run', '-q'] }),
        'Cargo.toml': cargoToml('a'),
        'src/main.rs': rust(),
      },
    ],
    [
      'what a manifest names among rivals',
      '',
      { 'bot.json': json({ run: ['b.c'] }), 'a.c': c('broken'), 'b.c': c() },
    ],
    [
      'a Makefile beside what it built from an older source',
      '',
      {
        'bot.json': json({ build: ['make'], run: ['./play'] }),
        Makefile: 'play: main.o\n\t$(CC) -o play main.o\n',
        'main.c': c(),
        'main.o': 'stale',
        play: '\x7fELF stale',
      },
    ],
  ])('%s plays', async (_, entry, files) => {
    await expectToPlay(join(written(files), entry));
  });

  it.each([
    ['a folder', {}],
    [
      "the starter's manifest",
      {
        'bot.json': json({
          build: ['javac', '-encoding', 'UTF-8', '-sourcepath', '.', '-d', 'classes', 'Bot.java'],
          run: ['java', '-cp', 'classes', 'Bot'],
        }),
        'classes/Bot.class': 'stale',
      },
    ],
  ])('stale classes do not spoil %s', async (_, more) => {
    // Those of a JDK that does not exist yet.
    const stale = Buffer.from('cafebabe000000ff', 'hex');
    const folder = written({
      'Bot.java': java('Node.FIRST + cave.Map.NONE'),
      'Parts.java': 'class Node { static int FIRST = 1; }',
      'cave/Map.java': 'package cave; public class Map { public static int NONE = 0; }',
      ...Object.fromEntries(['Bot', 'Bot$1', 'Node', 'cave/Map'].map((name) => [`${name}.class`, stale])),
      ...more,
    });
    await expectToPlay(folder, { sandbox: true });
  });
});

describe.skipIf(lacks('the .NET SDK', which.sync('dotnet', { nothrow: true }) !== null, false))(
  'with .NET',
  () => {
    it('a project for another version plays, past its output and its tests', async () => {
      const folder = written({
        'Cave.sln': '',
        'global.json': '{"sdk": {"version": "6.0.100"}}',
        'Play/Play.csproj': csproj(
          '<ItemGroup><ProjectReference Include="..\\Cave\\Cave.csproj" /></ItemGroup>',
          'net6.0',
        ),
        'Play/Program.cs': csharpStatements('System.Text.Json.JsonSerializer.Deserialize<int>(Map.First)'),
        'Play/obj/Debug/Play.AssemblyInfo.cs': 'broken',
        'Play/bin/huge': '',
        'Cave/Cave.csproj': csproj().replace('Exe', 'Library'),
        'Cave/Map.cs': 'public class Map { public const string First = "1"; }',
        'Play.Tests/Play.Tests.csproj': csproj('<ItemGroup><PackageReference Include="xunit" /></ItemGroup>'),
      });
      await expectToPlay(folder);
    });
  },
);
