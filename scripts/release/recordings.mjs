import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CACHE } from './build.mjs';
import { record } from './record.mjs';
import { versionOf } from './select.mjs';
import { GAVE_UP } from './shell.mjs';

/** The code that decides what a recording holds. Masks and intended differences come after it. */
const RECORDER = ['record', 'scratch', 'shell', 'terminal', 'stored-files'].map((name) =>
  readFileSync(new URL(`${name}.mjs`, import.meta.url), 'utf8'),
);

/** What the release does in this case. It is kept for as long as the case and its tools stay the same. */
export async function recordingOfRelease(testCase, release, afresh) {
  const { name, files, steps, needs = [] } = testCase;
  const definition = JSON.stringify([files, steps, needs.map(versionOf), process.version, RECORDER]);
  const key = createHash('sha256').update(definition).digest('hex').slice(0, 16);
  const path = join(CACHE, 'recordings', `${name.replace(/\W+/g, '-')}-${key}.json`);
  if (!afresh && existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));

  const recording = await record(testCase, release, release);
  // Two sides that both hang, or both lack a program, would agree and prove nothing.
  const broken = Object.entries(recording).find(
    ([part, text]) => text.includes(GAVE_UP) || (part.endsWith('-> exit') && text === '127'),
  );
  if (broken) throw new Error(`the case "${name}" does not work with the release:\n${broken.join('\n')}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(recording, null, 2));
  renameSync(`${path}.${process.pid}`, path);
  return recording;
}
