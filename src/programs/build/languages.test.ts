import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import which from 'which';
import { scratch } from '../../../test/support/cli.ts';
import { echo } from '../../../test/support/echo.ts';
import { programs } from '../../../test/support/faulty-machine.ts';
import * as bots from '../../../test/support/language-bots.ts';
import { lacks, lacksProgram } from '../../../test/support/needs.ts';
import { playEcho } from '../../../test/support/seats.ts';
import { MachineError } from '../../core/errors.ts';
import { packageFile } from '../../system/paths.ts';
import { failureOf } from '../blame.ts';
import { prepareBot } from '../prepare.ts';
import { toolNamed } from './known-tools.ts';
import { ROWS } from './languages.ts';
import { recipeForPath } from './recipe.ts';

const { ruby, perl, c, rust, go, csharp, java, cargoToml, csproj } = bots;
const PLOT = { 'plot.py': 'import sys\nprint(len(sys.stdin.read()))\n' };
const json = JSON.stringify;

/** In a folder with an awkward name. A file called `huge` is larger than a bot may be. */
function written(files: Record<string, string | Buffer>): string {
  const named = Object.entries(files).map(([name, text]) => [`Zoë's bot/${name}`, text]);
  const folder = join(scratch(Object.fromEntries(named)), "Zoë's bot");
  for (const name of Object.keys(files))
    if (name.endsWith('/huge')) truncateSync(join(folder, name), 2 ** 29);
  return folder;
}

async function expectToPlay(spec: string, confinement: object = { sandbox: true, memoryLimitMb: 128 }) {
  const played = await playEcho(spec, { confinement }).catch((error) => {
    throw new Error(`${error.message}\n${error.output}`);
  });
  expect(played, played.stderr).toMatchObject({ status: 'ok', ending: 'found' });
}

afterEach(() => vi.unstubAllEnvs());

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

  it("a submission for a newer toolchain that does not build is not its author's failure", async () => {
    const folder = written({ 'go.mod': 'module a\ngo 1.99\n', 'main.go': go('', 'future()') });
    const error = await prepareBot(echo, folder, { sandbox: true }, () => {}).catch((e) => e);
    expect(() => failureOf('ada', error)).toThrow(MachineError);
    expect(() => failureOf('ada', error)).toThrow('ada needs "go" 1.99');
  });

  it.each([
    ['./bot.go:3:8: package slices is not in GOROOT (/go/src/slices)', /needs "go" 1\.21/],
    ['./bot.go:9:2: undefined: max\n', /needs "go" 1\.21/],
    ['./bot.go:9:2: cannot range over n (variable of type int)', /needs "go" 1\.22/],
    ['./bot.go:9:2: undefined: maximum\n', /^$/],
  ])('Go 1.19 that says %j lacks %s', (output, lack) => {
    vi.stubEnv('PATH', `${programs({ go: 'echo go1.19.8' })}:${process.env.PATH}`);
    expect(recipeForPath(written({ 'bot.go': go() }), true).lack(output) ?? '').toMatch(lack);
  });

  it('a Go program in another package is told so', () => {
    const folder = written({ 'bot.go': go().replace('package main', 'package bot') });
    expect(() => recipeForPath(folder, false)).toThrow('begins with "package main", not "package bot"');
  });

  it.each([
    [['java', 'Bot'], { 'Bot.java': java(), 'Bot.class': '' }, /Bot\.class plays .* Bot\.java may be newer/],
    [['sh', 'go.sh'], { 'go.sh': 'exec ./a', a: '\x7fELF', 'a.c': c() }, /a plays .* a\.c may be newer/],
    [['sh', 'go.sh'], { 'go.sh': 'gcc a.c && ./a.out', 'a.c': c() }, /calls gcc .* read-only/],
    [['sh', 'go.sh'], { 'go.sh': '# gcc\nruby a.rb', 'a.rb': ruby() }, /^$/],
  ])('a manifest that runs %j with no build is warned of, case %#', (run, files, warning) => {
    const { warnings } = recipeForPath(written({ ...files, 'bot.json': json({ run }) }), true);
    expect(warnings.join()).toMatch(warning);
  });

  it.each([
    ['bot.rs', 'fn main() { oops }'],
    ['bot.go', 'package main\nfunc main() { oops }'],
    ['bot.c', 'int main() { oops }'],
  ])("a mistake in %s is its author's, as the toolchain passes its trial", async (name, text) => {
    const error = await prepareBot(echo, written({ [name]: text }), { sandbox: true }).catch((e) => e);
    expect(error).toMatchObject({ name: 'BuildError', output: expect.stringContaining('oops') });
  });

  it("a build's home is its own, and does not stay", async () => {
    const build = ['sh', '-c', 'touch ~/cache && echo $HOME > home'];
    const folder = written({ 'bot.json': json({ build, run: ['b.pl'] }), 'b.pl': perl() });
    const [copy] = (await prepareBot(echo, folder, { sandbox: true })).launch.copies;
    expect(readFileSync(join(copy, 'home'), 'utf8')).toBe('/bot/.karst-home\n');
    expect(existsSync(join(copy, '.karst-home'))).toBe(false);
  });

  it('a script that starts itself keeps its #! line', async () => {
    const folder = written({
      'bot.json': json({ run: ['./bot.rb'] }),
      'bot.rb': perl('#!/usr/bin/env perl'),
    });
    chmodSync(join(folder, 'bot.rb'), 0o755);
    await expectToPlay(folder);
  });

  it.each([
    ['bot.rb', ruby('', '1', '')],
    ['bot.pl', perl('', '1', '')],
  ])('%s fails for a missing flush as it does at home', async (name, text) => {
    vi.stubEnv('PERLIO', ':unix');
    const bot = join(written({ [name]: text }), name);
    const games = [false, true].map((sandbox) => playEcho(bot, { confinement: { sandbox }, startUpMs: 500 }));
    expect(await Promise.all(games)).toMatchObject([{ status: 'timeout' }, { status: 'timeout' }]);
  });

  it.each([[{ 'bot.rs': rust() }], [{ 'Cargo.toml': cargoToml('bot'), 'src/main.rs': rust() }]])(
    "a missing linker is the machine's fault, case %#",
    async (files) => {
      const real = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
      const bin = programs({ rustc: `exec ${real}/bin/rustc -C linker=/nowhere/cc "$@"` });
      vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
      vi.stubEnv('RUSTC', join(bin, 'rustc'));
      vi.stubEnv('KARST_CACHE_DIR', scratch());
      const error = await prepareBot(echo, written(files)).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(MachineError);
      expect(error.message).toMatch(/even without a bot.*linker/);
    },
  );

  it.each([
    [
      'serde and rand',
      {
        'Cargo.toml': cargoToml(
          'a',
          '[dependencies]\nserde.version = "1"\n[dependencies.rand]\nversion = "1"',
        ),
        'src/main.rs': rust(),
      },
    ],
    ['example.org/x', { 'bot.go': go('import "example.org/x"') }],
  ])('a dependency on %s is refused in a class, and warned of at home', (names, files) => {
    const message = `it depends on ${names}, which its folder lacks, and a build has no network`;
    expect(() => recipeForPath(written(files), true)).toThrow(message);
    expect(recipeForPath(written(files), false).warnings).toEqual([expect.stringContaining(message)]);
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
        'Play/Program.cs': bots.csharpStatements(
          'System.Text.Json.JsonSerializer.Deserialize<int>(Map.First)',
        ),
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
