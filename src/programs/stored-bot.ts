import { statfsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Snapshot } from '../course/submissions/read.ts';
import { cachePath } from '../system/user-folders.ts';
import { bundleFolder } from './bundle.ts';
import { BuildError, type Confinement, type PreparedBot, prepareBot } from './prepare.ts';

/** The first errors are the ones that matter. */
const KEPT_OUTPUT = 16_000;
/** With less room than this, a build that failed says nothing about its submission. */
const LOW_DISK_BYTES = 16 * 1024 * 1024;

export interface Failure {
  readonly reason: string;
  /** What the compiler said. */
  readonly output?: string;
}

export type Built =
  | { readonly bot: PreparedBot; readonly failure?: undefined }
  | { readonly bot?: undefined; readonly failure: Failure };

/** Throws only where the machine is at fault, and not the submission. */
export async function buildSnapshot(
  game: Game,
  snapshot: Snapshot,
  confinement: Confinement,
): Promise<Built> {
  const folder = bundleFolder(snapshot.hash);
  try {
    return { bot: await prepareBot(game, join(folder, snapshot.entry), { ...confinement, alone: true }) };
  } catch (error) {
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < LOW_DISK_BYTES) throw new Error(`${cachePath()}: cannot build: the disk is full`);
    // The student knows the files by their own names, not by their place in our cache.
    const tidy = (text: string): string =>
      text
        .replaceAll(`${join(folder, snapshot.entry)} did not build`, 'did not build')
        .replaceAll(folder + sep, '')
        .replaceAll(`${folder}: `, '')
        .replaceAll(folder, 'the submission');
    const { reason, output } = failureOf(error);
    return { failure: { reason: tidy(reason), ...(output && { output: tidy(output) }) } };
  }
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof InputError)) throw error;
  return {
    reason: error.message,
    ...(error instanceof BuildError && { output: error.output.slice(0, KEPT_OUTPUT) }),
  };
}
