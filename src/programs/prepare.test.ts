import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { scratch } from '../../test/support/cli.ts';
import { asPeopleSaveIt, expectToSurviveDamage } from '../../test/support/damage.ts';
import { echo } from '../../test/support/echo.ts';
import { lacksProgram } from '../../test/support/needs.ts';
import { botFile, playEcho, pythonBot, tracer } from '../../test/support/seats.ts';
import { InputError } from '../core/errors.ts';
import { sourceFile } from '../core/text.ts';
import { BOT_LIMITS, listBotFiles } from './bot-files.ts';
import { BUILD_LIMITS, BuildError, buildWith } from './build/build.ts';
import { lookUp } from './build/command.ts';
import { parseManifest } from './build/manifest.ts';
import { hashFiles, loadFile } from './bundle.ts';
import { storeFiles } from './file-store.ts';
import { prepareBot } from './prepare.ts';

const MODULE = `export default () => ({ view }) => ({ type: 'call', shaft: view.first });`;
const PYTHON = pythonBot();
const JAVA = `package school.work;
/* public class Decoy { void main() {} } */
public class Solver {
  static class Inner {}
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    in.nextLine();
    System.out.println("{\\"type\\": \\"ready\\"}");
    for (int shaft = Helper.FIRST; in.nextLine().contains("turn"); shaft++)
      System.out.println("{\\"type\\": \\"call\\", \\"shaft\\": " + shaft + "}");
  }
}`;
const CPP = `#include <cstdio>
#include "first.h"
int main() {
  char line[999];
  for (int shaft = first() - 1; fgets(line, 999, stdin); shaft++) {
    printf(shaft ? "{\\"type\\": \\"call\\", \\"shaft\\": %d}\\n" : "{\\"type\\": \\"ready\\"}\\n", shaft);
    fflush(stdout);
  }
}`;
const manifest = (content) => JSON.stringify(content, null, 2);

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(['python3', 'javac', 'g++', 'bwrap'].some(lacksProgram))('a BOT', () => {
  const forms = [
    [
      'a TypeScript module',
      'bot.ts',
      { 'bot.ts': `export { default } from './more';`, 'more.ts': `enum A {}\n${MODULE}` },
    ],
    ['a JavaScript module', 'bot.js', { 'bot.js': MODULE, 'package.json': '{"type": "commonjs"}' }],
    [
      'an async module that prints',
      'b.mjs',
      { 'b.mjs': `console.log(1); ${MODULE.replace('=> (', '=> async (')}` },
    ],
    ['a Python file and its import', 'b.py', { 'b.py': 'import lib.play', 'lib/play.py': PYTHON }],
    [
      'a Java file under another name',
      'al ice.java',
      { 'al ice.java': JAVA, 'Helper.java': 'package school.work; class Helper { static int FIRST = 1; }' },
    ],
    [
      'a C++ file and its header',
      '-b.cpp',
      {
        '-b.cpp': CPP,
        'first.h': 'int first();',
        'first.cpp': '#include "one.cpp"\nint first() { return one(); }',
        'one.cpp': 'int one() { return 1; }',
        'other.cpp': 'broken',
      },
    ],
    [
      'a folder with a build',
      '',
      { 'bot.json': manifest({ build: ['cp', 'a.txt', 'b.py'], run: ['python3', 'b.py'] }), 'a.txt': PYTHON },
    ],
    [
      'a folder inside a folder',
      '',
      { 'v2/play.py': PYTHON, 'v2/util.py': '', '__MACOSX/v2/._play.py': '', 'README.md': '' },
    ],
    ['a command', 'cmd:', { 'run it.sh': 'python3 "$(dirname "$0")/b.py"', 'b.py': PYTHON }],
  ];

  describe.each([false, true])('with sandbox %s', (sandbox) => {
    it.each(forms)('is %s', async (_, entry, files) => {
      const named = Object.entries(files).map(([name, text]) => [`Zoë's bot 1/${name}`, text]);
      const folder = join(scratch(Object.fromEntries(named)), "Zoë's bot 1");
      const spec = entry === 'cmd:' ? `cmd:sh "${folder}/run it.sh"` : join(folder, entry);
      const played = await playEcho(spec, { confinement: { sandbox } });
      expect(played, played.stderr).toMatchObject({ status: 'ok', ending: 'found' });
    });
  });

  it('may name a virtual environment and a package on its command line, in the sandbox', async () => {
    const folder = scratch({ 'bot/__main__.py': 'import installed' });
    execFileSync('python3', ['-m', 'venv', '--without-pip', join(folder, 'env')]);
    const [version] = readdirSync(join(folder, 'env/lib'));
    writeFileSync(join(folder, 'env/lib', version, 'site-packages/installed.py'), PYTHON);
    const played = await playEcho(`cmd:${folder}/env/bin/python ${folder}/bot`, {
      confinement: { sandbox: true },
    });
    expect(played, played.stderr).toMatchObject({ status: 'ok' });
  });

  it('is never taken for one with a like name', async () => {
    const build = { 'bot.json': manifest({ build: ['true'], run: ['b.py'] }) };
    const home = scratch({
      'bot 1/bot.json': build['bot.json'],
      'bot_1/bot.json': build['bot.json'],
      'bot 1/b.py': pythonBot({ first: 'log("space")' }),
      'bot_1/b.py': pythonBot({ first: 'log("underscore")' }),
    });
    expect(await playEcho(`${home}/bot 1/`)).toMatchObject({ bot: `${home}/bot 1`, logged: 'space\n' });
    expect(await playEcho(`${home}/bot_1/`)).toMatchObject({ bot: `${home}/bot_1`, logged: 'underscore\n' });
  });

  it.each([
    ['chumpion', /unknown echo bot "chumpion"; choose random, champion, a file, a folder or cmd:COMMAND/],
    [basename(process.cwd()), /you are inside the folder .*; name it as "."/],
    ['missing/bot.py', /missing\/bot.py: no such file/],
    ['python3 bot.py', /no such file or folder; a command line needs cmd:/],
    ['cmd:', /needs a command/],
    ['cmd:python3 "open', /cannot split the command/],
    ['cmd:no-such-language bot', /needs "no-such-language", which is not on the PATH/],
    [{ 'notes.txt': '' }, /no bot.json and no .ts/],
    [{ 'a.py': PYTHON, 'b.py': PYTHON }, /cannot tell whether a.py or b.py starts the bot; add a bot.json/],
    [{ 'bot.json': '{\n"run": "python3 b.py"}' }, /bot.json, line 2: "run" must be a list/],
    [{ 'bot.json': '{"run": ["./gone"]}' }, /runs ".\/gone", but there is no such file/],
    [{ 'bot.json': '{"run": ["./data"]}', data: '' }, /not executable/],
  ])('is refused: %j', async (bot, message) => {
    const error = await prepareBot(echo, typeof bot === 'string' ? bot : scratch(bot)).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  it.each([
    ['bot.py', /needs "python3".*apt install python3/],
    ['Bot.java', /needs "javac".*JDK/],
    ['bot.cpp', /needs "g\+\+".*C\+\+ compiler/],
  ])('names the toolchain that %s lacks', async (name, message) => {
    vi.stubEnv('PATH', scratch());
    await expect(prepareBot(echo, botFile(name, ''))).rejects.toThrow(message);
  });
});

describe.skipIf(lacksProgram('g++'))('a build', () => {
  it('runs once for each content', async () => {
    const count = join(scratch(), 'count');
    const files = {
      'bot.json': manifest({ build: ['sh', '-c', `echo >> ${count}`], run: ['b.mjs'] }),
      'b.mjs': MODULE,
    };
    const [folder, twin] = [scratch(files), scratch({ ...files, '.DS_Store': 'litter' })];
    await Promise.all([prepareBot(echo, folder), prepareBot(echo, folder)]);
    await prepareBot(echo, twin);
    expect(readFileSync(count, 'utf8')).toBe('\n');
    writeFileSync(join(folder, 'b.mjs'), `${MODULE}\n`);
    await prepareBot(echo, folder);
    expect(readFileSync(count, 'utf8')).toBe('\n\n');
    expect(readdirSync(folder)).toEqual(['b.mjs', 'bot.json']);
  });

  it("shows a compiler's errors whole", async () => {
    const mistakes = Array.from({ length: 400 }, (_, index) => `#error mistake ${index} ${'x'.repeat(100)}`);
    const error = await prepareBot(echo, botFile('b.cpp', mistakes.join('\n'))).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(BuildError);
    expect(error.message).toMatch(/b.cpp did not build: g\+\+ exited with code 1$/);
    expect(error.output.match(/^b.cpp:\d+:\d+: error/gm)).toHaveLength(400);
  });

  const BIG = 'head -c 2000000 /dev/zero';
  const TOO_LARGE = /wrote more than the limit of 1 MiB/;

  it.each([
    ['runs on', 'sleep 170', { ms: 300 }, /ran past the limit of 0.3 s/],
    ['writes too much', `${BIG} > big; sleep 170`, {}, TOO_LARGE],
    ['writes too much at once', 'truncate -s 2000000 big', {}, TOO_LARGE],
    ['writes many empty files', 'touch $(seq 300)', {}, TOO_LARGE],
    ['writes to a removed file', `exec 4> big; rm big; ${BIG} >&4; sleep 170`, {}, TOO_LARGE],
    ['writes under a name that is no UTF-8', `${BIG} > "$(printf 'caf\\351')"`, {}, TOO_LARGE],
    [
      'writes deep',
      'mkdir -p $(printf "%0200d/" $(seq 30))',
      {},
      /a path longer than the limit of 1,000 bytes/,
    ],
  ])('is stopped if it %s, and leaves nothing', async (_, script, limit, message) => {
    const { word, expectNone } = tracer();
    const cache = scratch();
    vi.stubEnv('KARST_CACHE_DIR', cache);
    const command = lookUp(['sh', '-c', `${script}; :`, word], 'slow', {});
    const build = buildWith(command, 'slow', {}, { ...BUILD_LIMITS, folderBytes: 2 ** 20, ...limit });
    await expect(storeFiles([], {}, build)).rejects.toThrow(message);
    expect(readdirSync(join(cache, 'builds'))).toEqual([]);
    await expectNone();
  });

  it('may remove its sources, and make files of any name', async () => {
    const build = ['sh', '-c', `mv a.txt b.mjs; touch "$(printf 'caf\\351')"`];
    const folder = scratch({ 'bot.json': manifest({ build, run: ['b.mjs'] }), 'a.txt': MODULE });
    expect(await playEcho(folder)).toMatchObject({ status: 'ok' });
  });

  it('is made anew when the cache has lost a file of it', async () => {
    const folder = scratch({ 'bot.json': manifest({ build: ['true'], run: ['b.mjs'] }), 'b.mjs': MODULE });
    truncateSync(join((await prepareBot(echo, folder)).launch.cwd, 'b.mjs'));
    expect(await playEcho(folder)).toMatchObject({ status: 'ok' });
  });
});

describe('bot.json', () => {
  const text = `${manifest({ name: 'Zoë', build: ['true'], run: ['b.mjs'] })}\n`;

  it.each(Object.entries(asPeopleSaveIt(text)))('is read with %s', async (_, bytes) => {
    expect(await prepareBot(echo, scratch({ 'Bot.JSON': bytes, 'b.mjs': MODULE }))).toMatchObject({
      name: 'Zoë',
    });
  });

  it('survives damage', () =>
    expectToSurviveDamage(text, (input) => parseManifest(sourceFile('bot.json', input))));
});

describe('a submission', () => {
  it('has a hash that follows names, bytes and kinds, and no link', () => {
    const hash = (folder) => hashFiles(listBotFiles(folder).map(loadFile));
    const outside = botFile('secret', 'one');
    const [plain, program, linked] = [scratch({ a: 'bc' }), scratch({ a: 'bc' }), scratch({ a: 'bc' })];
    chmodSync(join(program, 'a'), 0o755);
    symlinkSync(outside, join(linked, 'link'));
    const hashes = [plain, program, linked, scratch({ ab: 'c' }), scratch({ a: 'bd' })].map(hash);
    expect(new Set(hashes).size).toBe(5);
    writeFileSync(outside, 'two');
    mkdirSync(join(linked, '__pycache__'));
    writeFileSync(join(linked, '__pycache__/a.pyc'), '');
    expect(hash(linked)).toBe(hashes[2]);
  });

  it('may be as large as the limit, and no larger', () => {
    const folder = scratch({ data: '' });
    truncateSync(join(folder, 'data'), BOT_LIMITS.bytes);
    expect(listBotFiles(folder)).toHaveLength(1);
    truncateSync(join(folder, 'data'), BOT_LIMITS.bytes + 1);
    expect(() => listBotFiles(folder)).toThrow('the limit for a bot is 256 MiB');
  });
});
