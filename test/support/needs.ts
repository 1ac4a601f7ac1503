import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** For `describe.skipIf`: true, with a notice, if something is absent. CI allows no skip. */
export function lacks(what: string, isThere: boolean): boolean {
  if (isThere) return false;
  if (process.env.CI) throw new Error(`${what} is missing, and CI allows no skip`);
  console.warn(`Skipping the tests that need ${what}, which is missing.`);
  return true;
}

export function lacksProgram(name: string): boolean {
  return lacks(name, spawnSync('sh', ['-c', 'command -v "$0"', name]).status === 0);
}

// Data recorded from the original programs. It is not ours to publish, so it lies outside the repository.
const FIXTURES = process.env.KARST_FIXTURES ?? resolve(import.meta.dirname, '../../../shared/fixtures');

export const fixturePath = (...parts: string[]) => join(FIXTURES, ...parts);

export const lacksFixtures = () => lacks('the reference data (set KARST_FIXTURES)', existsSync(FIXTURES));
