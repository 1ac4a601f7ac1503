import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { botIn, classOf, snapshotOf, zipped } from '../../../test/support/hand-ins.ts';
import { c, cargoToml, csharp, csproj, go, perl, ruby, rust } from '../../../test/support/language-bots.ts';
import { hunt } from '../../games/hunt/game.ts';
import { withCompanions } from '../../programs/build/sources.ts';
import { kitFiles } from '../../programs/kits/kit.ts';
import { findEntryPoint, findHome } from '../../programs/recognise/entry-point.ts';
import { findLaterBot } from '../../programs/recognise/later-language-bot.ts';

const PYTHON = 'import sys\nfor line in sys.stdin: print(\'{"type": "ready"}\')\n';
const PLOT =
  'import subprocess\nif __name__ == "__main__": subprocess.run(["karst", "run", "--bot", "bot.rb"])\n';
const GEN = { 'gen.pl': 'while (<STDIN>) { print "ready" }' };
const DRIVER = `import subprocess
bot = subprocess.Popen(["ruby", "bot.rb"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
bot.stdin.write('{"type": "start"}')
assert json.loads(bot.stdout.readline()) == {"type": "ready"}`;
const starter = (language: string) => Object.fromEntries(kitFiles(hunt, language, 'bot'));
const namesIn = async (files, kit?) => Object.keys(await botIn(scratch(files), kit)).sort();

function entryOf(files: Record<string, string>): string {
  const path = scratch(files);
  const { folder, entry } = findLaterBot(path) ?? {
    folder: findHome(path).folder,
    entry: findEntryPoint(findHome(path).folder),
  };
  return join(folder, entry).slice(path.length + 1);
}

it('a script that tries an unchanged starter does not take its place', async () => {
  expect(await namesIn({ ...starter('rust'), 'check.py': DRIVER })).toEqual(
    expect.arrayContaining(['bot.json', 'bot.rs']),
  );
});

describe('of files in several languages, the bot', () => {
  it.each([
    ['play.py', { 'play.py': PYTHON, ...GEN, 'main.c': 'int main() {}', 'plot.rb': 'gets' }],
    ['v2/bot.py', { 'v2/bot.py': PYTHON, ...GEN }],
    ['bot.py', { 'bot.py': PYTHON, 'bot.rb': ruby() }],
    ['run.py', { 'run.py': 'import os\nos.execvp("ruby", ["ruby", "bot.rb"])', 'bot.rb': ruby() }],
    ['mine.cpp', { 'mine.cpp': '#include "all.c"', 'all.c': c() }],
    ['mine.ts', { 'mine.ts': 'export default bot', 'bot.rb': 'puts 1' }],
    ['bot.py', { 'bot.py': 'raise Unfinished', ...GEN, 'gen.pl': 'print 1' }],
    ['bot.rb', { 'bot.rb': ruby(), 'plot.py': PLOT }],
    ['bot.rb', { 'bot.rb': ruby(), 'check.py': DRIVER }],
    ['ada.c', { 'ada.c': c(), 'main.py': DRIVER }],
    ['ada.c', { 'ada.c': c(), 'try.py': `${PLOT}print("ready")` }],
    ['ada.py', { 'ada.py': `${PYTHON}import subprocess`, 'bot.c': c() }],
    ['ada.py', { 'ada.py': 'import subprocess, wire\nwire.send({"type": "ready"})', 'bot.c': c() }],
    ['bot.rb', { 'bot.rb': ruby(), 'example.py': PYTHON }],
    ['ada.rb', { 'ada.rb': ruby(), 'tools/main.py': 'input()', 'test_it.py': '"ready"' }],
    ['bot.rb', { 'bot.rb': 'unfinished', 'plot.py': PLOT }],
    ['main.rb', { 'main.rb': 'require_relative "wire"', 'wire.rb': ruby() }],
    ['run.rb', { 'bot.rb': 'class Bot; end', 'run.rb': ruby('require_relative "bot"') }],
    ['Ada.rb', { 'Ada.rb': '$:.unshift "io"\nrequire "game"', 'io/game.rb': ruby(), 'plot.rb': '' }],
    ['ada.rb', { 'ada.rb': ruby('if __FILE__ == $0'), 'plot.rb': 'require_relative "ada"' }],
    ['bot.c', { 'bot.c': c(), 'bot_old.c': c(), ...GEN }],
    [
      'src/main.rs',
      {
        'Cargo.toml': cargoToml('a'),
        'src/main.rs': 'fn main() {}',
        'src/lib.rs': '"ready"',
        'src/bin/sim.rs': rust(),
      },
    ],
    [
      'src/bin/b.rs',
      { 'Cargo.toml': cargoToml('a', 'default-run = "b"'), 'src/main.rs': rust(), 'src/bin/b.rs': rust() },
    ],
    ['cmd/bot/main.go', { 'go.mod': 'module a', 'cmd/bot/main.go': go(), 'cmd/first/main.go': go() }],
  ])('is %s, case %#', (entry, files) => {
    expect(entryOf(files)).toBe(entry);
  });

  it.each([
    ['bot.c or bot.rb', { 'bot.c': c(), 'bot.rb': ruby() }],
    ['a.pl or b.pl', { 'a.pl': perl(), 'b.pl': perl() }],
    [
      'cmd/a/main.go or cmd/b/main.go',
      { 'go.mod': 'module a', 'cmd/a/main.go': go(), 'cmd/b/main.go': go() },
    ],
  ])('may be %s', (names, files) => {
    expect(() => entryOf(files)).toThrow(`cannot tell whether ${names} starts the bot`);
  });

  it('brings no file of a later language, if it is a single file that comes first', () => {
    const folder = scratch({ 'bot.cpp': '#include "x.h" // see gen.pl', 'x.h': '', 'x.c': '', ...GEN });
    expect(withCompanions(join(folder, 'bot.cpp')).map(({ name }) => name)).toEqual(['bot.cpp', 'x.h']);
  });
});

describe('a submission', () => {
  it.each([
    [{ ...GEN, 'bin/bot.py': PYTHON }, ['bin/bot.py', 'gen.pl']],
    [{ 'bot.py': PYTHON, 'fast.c': '', 'fast.o': '' }, ['bot.py', 'fast.c', 'fast.o']],
    [{ 'bot.py.txt': PYTHON, ...GEN }, ['bot.py', 'gen.pl']],
    [{ ...GEN, 'a.zip': { 'play.py': PYTHON } }, ['play.py']],
    [{ 'plot.py': PLOT, 'a.zip': { 'ada.rb': ruby() } }, ['ada.rb']],
    [{ 'bot.py.txt': PYTHON, 'fast.c': '', 'fast.o': '' }, ['bot.py', 'fast.c', 'fast.o']],
    [{ 'bot.rb.txt': ruby() }, ['bot.rb']],
    [{ 'bot.rb': `${starter('ruby')['bot.rb']}1` }, ['bot.rb', 'karst.rb']],
    [{ 'ada.rs': `${starter('rust')['bot.rs']}fn a() {}` }, ['ada.rs', 'json.rs', 'karst.rs']],
    [{ ...starter('python'), 'mine.pl': perl() }, ['README.md', 'karst.py', 'mine.pl']],
  ])('has the right files, case %#', async (files, names) => {
    const packed = 'a.zip' in files && { 'a.zip': zipped(files['a.zip']) };
    expect(await namesIn({ ...files, ...packed })).toEqual(names);
  });

  it.each([
    ['target/', { 'Cargo.toml': cargoToml('a'), 'src/bin/a.rs': rust('const A: &str = "target";') }],
    [
      'target/',
      {
        'Cargo.toml': '',
        'src/main.rs': '',
        'bot.json': '{"build": ["cargo", "build"], "run": ["target/debug/a"]}',
      },
    ],
    ['bin/', { 'A.csproj': csproj(), 'A.cs': csharp('"bin/".Length'), 'Debug/Log.cs': '' }],
  ])('loses a %s that is past the limit, and keeps its sources', async (output, files) => {
    const folder = scratch({ ...files, [`${output}huge`]: '' });
    truncateSync(join(folder, output, 'huge'), 2 ** 27);
    expect(Object.keys(await botIn(folder)).sort()).toEqual(Object.keys(files).sort());
  });

  it.each(['ruby', 'rust'])(
    'is known for the untouched %s starter, and its library for no bot',
    async (lang) => {
      expect(await snapshotOf(scratch(starter(lang)))).toMatchObject({ isUntouched: true });
      const rest = Object.entries(starter(lang)).filter(([name]) => !/^bot\.r/.test(name));
      await expect(snapshotOf(scratch(Object.fromEntries(rest)))).rejects.toThrow('it holds no bot');
    },
  );

  it("takes its place in a teacher's kit under another name", async () => {
    const kit = {
      'bot.json': '{"run": ["ruby", "bot.rb"]}',
      'bot.rb': ruby('require_relative "plan"'),
      'plan.rb': 'def first\n  1\nend',
    };
    expect((await botIn(scratch({ 'ada.rb': 'def first\n  2\nend' }), kit))['plan.rb']).toContain('2');
  });

  it('gets its names back from Canvas, and loses an earlier attempt', async () => {
    const { bots } = await classOf({
      'ada_1001_5001_main.rs': 'fn main() {}',
      'ada_1001_5002_main-1.rs': rust(),
      'ada_1001_5003_Cargo-1.toml': cargoToml('a'),
    });
    expect(bots).toEqual({ ada: { 'main.rs': rust(), 'Cargo.toml': cargoToml('a') } });
  });

  it('gets the rest of its Go package from an earlier attempt at Blackboard', async () => {
    const named = (day: number, file: string) => `Bot_ada_attempt_2026-10-0${day}-10-00-00${file}`;
    const first = 'package main\nfunc first() int { return 1 }';
    const { bots } = await classOf({
      [named(1, '_bot.go')]: go('', '2'),
      [named(1, '_first.go')]: first,
      [named(2, '_bot.go')]: go('', 'first()'),
    });
    expect(Object.values(bots)).toEqual([{ 'bot.go': go('', 'first()'), 'first.go': first }]);
  });
});
