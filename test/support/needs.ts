import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** For `describe.skipIf`: true, with a notice, if something is absent. CI allows no skip of what it can have. */
export function lacks(what: string, isThere: boolean, canBeHad = true): boolean {
  if (isThere) return false;
  if (process.env.CI && canBeHad) throw new Error(`${what} is missing, and CI allows no skip`);
  console.warn(`Skipping the tests that need ${what}, which is missing.`);
  return true;
}

/** Undefined for a program that is not on the PATH. */
export const programPath = (name: string) =>
  spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout?.trim() || undefined;

export function lacksProgram(name: string): boolean {
  return lacks(name, programPath(name) !== undefined);
}

/** CI names one that is recent and has Gymnasium. */
export const PYTHON = process.env.PYTHON ?? 'python3';

/** Only root can become another user. */
export const lacksRoot = () => lacks('root, for --user', process.getuid?.() === 0, false);

// Data recorded from the original programs. It is not ours to publish, so it lies outside the repository.
const SHARED = resolve(import.meta.dirname, '../../../shared');
const FIXTURES = process.env.KARST_FIXTURES ?? join(SHARED, 'fixtures');

export const fixturePath = (...parts: string[]) => join(FIXTURES, ...parts);

/** A clone that stands alone does without it. */
export const lacksFixtures = () =>
  lacks(
    'the reference data (set KARST_FIXTURES)',
    existsSync(FIXTURES),
    'KARST_FIXTURES' in process.env || existsSync(SHARED),
  );
