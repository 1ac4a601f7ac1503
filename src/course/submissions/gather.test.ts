import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { botIn, saved, snapshotOf, storedFiles, tarred, zipped } from '../../../test/support/hand-ins.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { InputError } from '../../core/errors.ts';
import { hashFiles } from '../../programs/bundle.ts';
import { listTar } from './tar.ts';

const namesIn = async (files, kit?) => Object.keys(await botIn(scratch(files), kit)).sort();
const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '']));

describe('what is passed over', () => {
  it('does not count towards the limit', async () => {
    const big = ['report.pdf', 'env/lib/torch.so', 'node_modules/x/x.js', 'target/big', 'demo.mp4'];
    const folder = scratch(empty('bot.py', 'env/pyvenv.cfg', ...big));
    for (const name of big) truncateSync(join(folder, name), 70 * 2 ** 20);
    const { hash, unused } = await snapshotOf(folder);
    expect(await storedFiles(hash)).toEqual({ 'bot.py': '' });
    expect(unused.map(({ name }) => name).sort()).toEqual([
      'demo.mp4',
      'env/',
      'node_modules/',
      'report.pdf',
      'target/',
    ]);
  });

  it.each([
    ['a package called env', { 'bot.py': '', 'env/cave.py': '' }],
    ['a picture that the bot opens', { 'bot.py': 'open("my map.png")', 'my map.png': '' }],
    ['a folder that the bot reads', { 'bot.py': 'open("build/table")', 'build/table': '' }],
    ['a package called out', { 'Bot.java': 'import out.Log;', 'out/Log.java': '' }],
    ['the only code', { 'dist/bot.js': '', 'notes.md': '' }],
    [
      'what the manifest runs',
      { 'bot.json': '{"run": ["dist/bot.js"]}', 'dist/bot.js': '', 'src/bot.ts': '' },
    ],
    ['classes with no build', { 'bot.json': '{"run": ["java", "Bot"]}', 'Bot.java': '', 'Bot.class': '' }],
    ['a class with no source', { 'Bot.java': '', 'Given.class': '' }],
    ['an archive that the bot opens', { 'bot.py': 'ZipFile("w.zip")', 'w.zip': 'x' }],
  ])('is not %s', async (_, files) => {
    expect(await botIn(scratch(files))).toEqual(files);
  });

  it("includes stale classes, and a build folder that only the manifest's key names", async () => {
    const manifest = '{"build": ["javac", "-d", "classes", "Bot.java"], "run": ["java"]}';
    const stale = empty('Bot.java', 'Bot.class', 'classes/Bot$1.class', 'build/x');
    expect(await namesIn({ 'bot.json': manifest, ...stale })).toEqual(['Bot.java', 'bot.json']);
  });

  it('spares the packages that a bot imports, and theirs', async () => {
    const files = {
      'bot.ts': "import a from '@s/a/sub';\nimport type { T } from 'types';",
      'node_modules/@s/a/package.json': '{"dependencies": {"b": "1"}}',
      ...empty('node_modules/b/dist/index.js', 'node_modules/types/x.js', 'node_modules/@s/c/x.js'),
    };
    expect(await namesIn(files)).toEqual([
      'bot.ts',
      'node_modules/@s/a/package.json',
      'node_modules/b/dist/index.js',
    ]);
  });

  it.each(['.venv/bin/python', './venv/bin/python3', 'venv\\\\Scripts\\\\python.exe'])(
    'takes %s out of a manifest',
    async (path) => {
      const files = { 'bot.json': `{"run": ["${path}", "bot.py"]}`, ...empty('bot.py', 'venv/x') };
      expect((await botIn(scratch(files)))['bot.json']).toBe('{"run": ["python3", "bot.py"]}');
    },
  );

  it('stays in an entrant of a tournament that began with it', async () => {
    const files = empty('bot.py', 'report.pdf');
    const earlierHash = hashFiles(
      Object.keys(files).map((name) => ({ name, kind: 'file', content: Buffer.of() })),
    );
    expect((await snapshotOf(scratch(files), { earlierHash })).hash).toBe(earlierHash);
    expect((await snapshotOf(scratch(files))).hash).not.toBe(earlierHash);
  });

  it("leaves a manifest's folder as the bot", async () => {
    expect(await namesIn(empty('hunt/bot.json', 'hunt/x.py', 'docs/notes.txt'))).toEqual([
      'bot.json',
      'x.py',
    ]);
  });
});

describe.skipIf(['zip', 'tar'].some(lacksProgram))('archives', () => {
  const BOT = { 'bot.py': '"ready"', 'lib/a.py': 'a' };

  it.each([
    ['a.tar', () => tarred(BOT)],
    ['a.TGZ', () => tarred({ ...BOT, 'venv/lib/python3/site-packages/x.py': '' }, '-z')],
    ['a.zip', () => zipped({ 'in/b.zip': zipped({ 'c.tar.gz': tarred(BOT, '-z') }), 'report.pdf': '' })],
  ])('%s gives its bot', async (name, make) => {
    expect(await botIn(saved(name, make()))).toEqual(BOT);
  });

  it.each([
    ['an old copy', () => ({ ...BOT, 'old.zip': zipped({ 'main.py': 'ready', 'bot.json': '' }) })],
    ['a zip of reports', () => ({ 'code.zip': zipped(BOT), 'docs.zip': zipped({ 'a.pdf': '' }) })],
    ['a later helper', () => ({ 'code.zip': zipped({ ...BOT, 'lib/a.py': 'old' }), 'a.py': 'a' })],
    ['a loose test', () => ({ 'code.zip': zipped(BOT), 'test.py': 'assert True' })],
  ])('%s does not take the place of the bot', async (_, make) => {
    expect(await botIn(scratch(make()))).toEqual(BOT);
  });

  it('lend a loose file what it imports', async () => {
    const older = zipped({
      'hunt/bot.py': 'old',
      'hunt/paths.py': 'import heap',
      'hunt/heap.py': '',
      'hunt/x.py': '',
    });
    expect(await botIn(scratch({ 'bot.py': 'import paths', 'all.zip': older }))).toEqual({
      'bot.py': 'import paths',
      'paths.py': 'import heap',
      'heap.py': '',
    });
  });

  it('may lie four deep', async () => {
    const nested = [1, 2, 3].reduce((inner) => zipped({ 'a.zip': inner }), zipped(BOT));
    expect(await botIn(saved('a.zip', nested))).toEqual(BOT);
  });

  it.each([[['-z']], [[]]])(
    'of tar %j give all their files or a named error, if cut or changed',
    async (flags) => {
      const whole = tarred(
        { 'bot.py': 'print(1)\n'.repeat(20), 'lib/a.py': 'x' },
        '-b1',
        '--mtime=@0',
        '--sort=name',
        ...flags,
      );
      // A plain tar has no checksum for what its files hold.
      const listed = async (bytes: Buffer) =>
        Promise.all(
          (await listTar(bytes, () => {})).map(async (file) => [
            file.name,
            flags[0] ? await file.read() : file.bytes,
          ]),
        );
      const expected = await listed(whole);
      const place = fc.noBias(fc.nat(whole.length - 1));
      const cut = place.map((at) => whole.subarray(0, at));
      const changed = fc.tuple(place, fc.nat(255)).map(([at, value]) => Buffer.from(whole.with(at, value)));
      const property = fc.asyncProperty(fc.oneof(cut, changed), (bytes) =>
        listed(bytes).then(
          (files) => void expect(files).toEqual(expected),
          (error) => void expect(error).toBeInstanceOf(InputError),
        ),
      );
      await fc.assert(property, { numRuns: 60 });
    },
  );

  it.each([
    ['a.tgz', () => tarred(BOT, '-z').subarray(0, 90), 'not a readable tar'],
    ['a.tar', () => tarred(BOT).subarray(0, 1100), 'not a readable tar'],
    ['a.tar', () => 'no tar', 'not a readable tar'],
    ['a.tar', () => tarred(BOT, '-P', '--transform', 's,^./bot,../bot,'), 'leads out'],
    ['a.zip', () => zipped({ 'b.zip': 'x', 'notes.txt': '' }), '"b.zip": not a readable zip'],
    ['a.zip', () => [1, 2, 3, 4].reduce((inner) => zipped({ 'a.zip': inner }), zipped(BOT)), 'over 4 deep'],
    ['a.rar', () => 'x', 'cannot open "a.rar"'],
    ['a.kt', () => 'x', 'only "a.kt"'],
  ])('%s, case %#, is refused by name', async (name, make, cause) => {
    await expect(snapshotOf(saved(name, make()))).rejects.toMatchObject({
      owner: 'bot',
      message: expect.stringContaining(cause),
    });
  });
});

describe("Karst's starter", () => {
  it.each([
    [{ 'cyd.py': 'import sys, karst' }, ['cyd.py', 'karst.py']],
    [{ 'a/bot.py': 'from karst import play' }, ['a/bot.py', 'a/karst.py']],
    [{ 'bot.cpp': '#include "karst.hpp"', 'json.hpp': '' }, ['bot.cpp', 'json.hpp', 'karst.hpp']],
    [{ 'Bot.java': 'import karst.*; Arena' }, ['Bot.java', 'karst/Arena.java', 'karst/Json.java']],
    [{ 'bot.py': '# for karst\n# to do: import karst' }, ['bot.py']],
    [{ 'bot.py': 'import random; import karst' }, ['bot.py', 'karst.py']],
    [{ 'bot.py': 'try: from karst import play' }, ['bot.py', 'karst.py']],
    [{ 'bot.rb': 'require "set"; require_relative "karst"\nKarst.play' }, ['bot.rb', 'karst.rb']],
    [{ 'karst/bot.py': 'import karst' }, ['karst/bot.py', 'karst/karst.py']],
    [
      { 'karst/bot.py': 'import karst', 'tests/test_bot.py': 'from karst import bot' },
      ['karst/bot.py', 'karst/karst.py', 'tests/test_bot.py'],
    ],
    [{ 'bot.py': 'import karst', 'karst/notes.txt': '' }, ['bot.py', 'karst.py', 'karst/notes.txt']],
    [{ 'bot.py': 'from karst import cave', 'karst/cave.py': '' }, ['bot.py', 'karst/cave.py']],
    [
      { 'karst/bot.py': 'import karst', 'karst/karst/__init__.py': '' },
      ['karst/bot.py', 'karst/karst/__init__.py'],
    ],
    [
      { 'main.py': 'import ai.brain', 'ai/brain.py': 'import karst' },
      ['ai/brain.py', 'ai/karst.py', 'karst.py', 'main.py'],
    ],
    [
      {
        'Bot.java': 'import karst.*; Arena',
        'Arena.java': 'package karst; Json',
        'bot.json': '["-sourcepath"]',
      },
      ['Bot.java', 'bot.json', 'karst/Arena.java', 'karst/Json.java'],
    ],
  ])('completes %j', async (files, names) => {
    expect(await namesIn(files)).toEqual(names);
  });

  it("leaves a student's own copy of its library", async () => {
    const files = { 'bot.py': 'import karst', 'karst.py': 'mine' };
    expect(await botIn(scratch(files))).toEqual(files);
  });
});

describe("the teacher's kit", () => {
  const PLAN = 'def choose(view, memory): return';
  const KIT = {
    'bot.json': '{"run": ["main.py"]}',
    'main.py': 'import io_loop, mine.plan',
    'io_loop.py': 'import json, sys',
    'mine/plan.py': `${PLAN} None`,
  };
  const laid = { ...KIT, 'mine/plan.py': `${PLAN} 1` };

  it.each(['mine/plan.py', 'plan.py', 'hw3/mine/plan.py', 'Plan.py', 'ada.py'])(
    'takes %s in its place',
    async (name) => {
      expect(await botIn(scratch({ [name]: `${PLAN} 1` }), KIT)).toEqual(laid);
    },
  );

  it('keeps a helper beside the file that needs it', async () => {
    const files = { 'plan.py': 'import heap', 'heap.py': '' };
    expect(await namesIn(files, KIT)).toEqual([
      'bot.json',
      'io_loop.py',
      'main.py',
      'mine/heap.py',
      'mine/plan.py',
    ]);
  });

  it.each([
    [{ 'own.py': 'import io_loop' }, ['io_loop.py', 'own.py']],
    [{ 'own.py': 'import io_loop', 'io_loop.py': 'import json, sys\r\n' }, ['io_loop.py', 'own.py']],
    [{ 'bot.ts': '' }, ['bot.ts']],
  ])('does not play its own bot for %j', async (files, names) => {
    expect(await namesIn(files, KIT)).toEqual(names);
  });

  it('does not play its own bot for a report', async () => {
    await expect(botIn(scratch({ 'report.pdf': '' }), KIT)).rejects.toThrow('only "report.pdf"');
  });
});
