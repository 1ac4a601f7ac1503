import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damaged } from '../../../test/support/damage.ts';
import { InputError } from '../../core/errors.ts';
import { sizeGuard, UNPACKING_LIMITS } from '../../programs/bot-files.ts';
import { textOf } from './code.ts';
import { gather } from './gather.ts';
import { withMachinePython } from './starter.ts';
import { layOverKit } from './teachers-kit.ts';
import { fileOf, treeOf } from './tree.ts';
import { walk } from './walk.ts';

const nodesOf = (files: Record<string, string>) =>
  Object.entries(files).map(([name, text]) => fileOf(name, Buffer.from(text)));

const KIT = nodesOf({
  'main.py': 'from mine import plan, extra\nprint("ready")\n',
  'mine/plan.py': 'def choose(view):\n    return 0\n',
  'Main.java': 'package app;\nclass Main { Solver solver; }',
});

it.each([
  ['plan.py', 'import os, mine.extra as e\ndef choose(view):\n    return open("map.png")\n'],
  ['Solver.java', 'package app;\nimport java.util.*;\npublic class Solver { /* a */ String s = "b"; }'],
  ['bot.ts', "import a from '@s/a/sub';\nimport type { T } from 'types';\nexport default a;"],
  ['bot.json', '{"build": ["cargo", "build"], "run": [".venv/bin/python", "./target/own.py"]}'],
  ['node_modules/a/package.json', '{"dependencies": {"b": "1"}, "peerDependencies": {"a": "1"}}'],
])("damage to a student's %s never loses their other code", async (name, text) => {
  const own = 'const a = require("a"); // MINE';
  const property = fc.asyncProperty(damaged(text), async (content) => {
    const others = { 'own.js': own, 'map.png': '', 'target/x': '', '.venv/x': '', 'node_modules/b/b.js': '' };
    const how = { count: sizeGuard(UNPACKING_LIMITS), isGiven: async () => false };
    const gathered = await gather(treeOf(nodesOf({ ...others, [name]: content })), how);
    const { files } = await layOverKit(await withMachinePython(gathered), KIT);
    expect(await Promise.all(files.map(textOf))).toContain(own);
  });
  await fc.assert(property, { numRuns: 20 });
});

describe('what is handed in', () => {
  it('may lie 200 folders deep', () => {
    const walked = (depth: number) => () =>
      walk(treeOf(nodesOf({ [`${'a/'.repeat(depth)}b.py`]: '' })), () => {});
    expect(walked(200)()).toHaveLength(1);
    expect(walked(201)).toThrow(new InputError('its folders lie over 200 deep'));
  });

  it('is searched if it has at most 2 MiB', async () => {
    const lengthAt = async (bytes: number) => (await textOf(fileOf('a.py', Buffer.alloc(bytes, 'x')))).length;
    expect([await lengthAt(2 ** 21), await lengthAt(2 ** 21 + 1)]).toEqual([2 ** 21, 0]);
  });

  it('may take 1 GiB in 300,000 files', () => {
    const count = sizeGuard(UNPACKING_LIMITS);
    count(2 ** 30);
    for (let files = 1; files < 300_000; files++) count(0);
    expect(() => count(0)).toThrow('too many files');
    expect(() => sizeGuard(UNPACKING_LIMITS)(2 ** 30 + 1)).toThrow('too large');
  });
});
