import { cpSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'vitest';
import { ROOT, scratch } from '../support/cli.ts';
import { lacksProgram } from '../support/needs.ts';
import { follow } from './follow.ts';

/** With the example that trains a bot, the researcher's guide takes minutes. */
const PATIENCE_MS = 900_000;

test.for([
  ['player', ['tmux']],
  ['student', ['tmux', 'python3']],
  ['teacher', ['bwrap', 'python3']],
  ['researcher', []],
])(
  "the %s's guide, followed in an empty folder, prints what it quotes",
  { timeout: PATIENCE_MS },
  async ([reader, programs], { skip }) => {
    skip(programs.some(lacksProgram));
    await follow(reader);
  },
);

test("the contributor's guide, followed in a copy of the source, prints what it quotes", {
  timeout: PATIENCE_MS,
}, async () => {
  const copy = scratch();
  cpSync(ROOT, copy, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist', '.git'].includes(basename(path)),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  await follow('contributor', copy);
});
