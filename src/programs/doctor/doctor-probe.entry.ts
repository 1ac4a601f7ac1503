// Answers the questions in its argument, a line of JSON for each. It calls what a real run would call.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type Database from 'libsql';
import { MachineError, messageOf } from '../../core/errors.ts';
import { describeFileError } from '../../system/file-errors.ts';
import { loadNative } from '../../system/native.ts';
import { lookUp, trialOf } from '../build/command.ts';
import type { ScratchCap } from '../build/sandbox.ts';
import { proveSandbox } from '../build/sandbox-trial.ts';
import { inCache, remove, shelfFor } from '../cache-shelf.ts';
import { type Confinement, checkConfinement } from '../confinement.ts';
import type { Trial } from '../process/launch.ts';
import { startOf } from '../process/windows.ts';

export interface Answers {
  /** How the tool is started with no arguments. */
  free: Trial;
  /** Its trial in the sandbox. */
  confined: Trial;
  sandbox: ScratchCap;
  /** A trial under a limit. */
  memory: Trial;
  cache: true;
  /** Its version. */
  sqlite: string;
}

export type Question = readonly [kind: keyof Answers, tool?: string];

export type Answer<Value> =
  | { readonly value: Value; readonly error?: undefined; readonly isLate?: undefined }
  | { readonly value?: undefined; readonly error: string; readonly isLate?: boolean };

const SOME_MEMORY_MB = 256;

function trialWithin(confinement: Confinement, tool: string): Trial {
  checkConfinement(confinement);
  const { program } = lookUp([tool], 'a bot', confinement);
  return trialOf({ program, args: program.trial ?? ['--version'] }, confinement);
}

async function tryCache(): Promise<true> {
  const folder = mkdtempSync(join(shelfFor({}), 'doctor-'));
  try {
    const [name, text] = process.platform === 'win32' ? ['try.cmd', '@exit 0\r\n'] : ['try', '#!/bin/sh\n'];
    writeFileSync(join(folder, name), text, { mode: 0o755 });
    const { command, args, options } = startOf([join(folder, name)]);
    const { status, error } = spawnSync(command, args, { ...options, windowsHide: true });
    if (status === 0) return true;
    const cause = error ? describeFileError(error) : `exit code ${status}`;
    throw new MachineError(`its disk lets no program run (${cause}); set KARST_CACHE_DIR to another folder`);
  } finally {
    remove(folder);
  }
}

function sqliteVersion(): string {
  const Connection = loadNative<typeof Database>('libsql', 'a file of games');
  const row = new Connection(':memory:').prepare('SELECT sqlite_version() AS version').get();
  return (row as { version: string }).version;
}

const WAYS: { [Kind in keyof Answers]: (tool: string) => Answers[Kind] | Promise<Answers[Kind]> } = {
  free: (tool) => trialOf(lookUp([tool], 'a bot', {}), {}),
  confined: (tool) => trialWithin({ sandbox: true }, tool),
  sandbox: proveSandbox,
  memory: () => trialWithin({ memoryLimitMb: SOME_MEMORY_MB }, 'prlimit'),
  cache: () => inCache(tryCache),
  sqlite: sqliteVersion,
};

for (const [kind, tool = ''] of JSON.parse(process.argv[2]!) as Question[]) {
  let answer: Answer<unknown>;
  try {
    answer = { value: await WAYS[kind](tool) };
  } catch (error) {
    answer = { error: messageOf(error) };
  }
  // The next question may never end, and must not hold this answer back.
  await new Promise((written) => process.stdout.write(`${JSON.stringify(answer)}\n`, written));
}
