import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { karst, ROOT, scratch } from '../../test/support/cli.ts';
import { CODE_FOLDER, PROGRAM_FOLDER, scriptOf } from './precompiled.ts';

const FILES = readdirSync(PROGRAM_FOLDER).filter((name) => name.endsWith('.cjs'));

test('V8 takes the code that the build has left for each file', () => {
  const isTaken = (name: string) =>
    scriptOf(name, readFileSync(join(CODE_FOLDER, name))).cachedDataRejected === false;
  expect(FILES).toContain('main.cjs');
  expect(FILES.filter((name) => !isTaken(name))).toEqual([]);
});

test('a batch on threads is the same where that code is cut short or missing', async () => {
  const args = 'run hunt --bot careful --seeds 1..4 -j 2'.split(' ');
  const { stdout } = await karst(args);
  expect(stdout).toContain('in 4 games');

  const copy = scratch();
  for (const name of ['dist', 'package.json'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const run = () => spawnSync(process.execPath, [join(copy, 'dist/karst.js'), ...args], { encoding: 'utf8' });
  const code = join(copy, relative(ROOT, CODE_FOLDER));
  for (const name of FILES) truncateSync(join(code, name), 200);
  expect(run()).toMatchObject({ status: 0, stdout });
  rmSync(code, { recursive: true });
  expect(run()).toMatchObject({ status: 0, stdout });
});
