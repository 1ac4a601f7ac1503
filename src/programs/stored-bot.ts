import { statfsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { cachePath } from '../system/paths.ts';
import { BuildError } from './build/build.ts';
import type { Confinement } from './confinement.ts';
import { submissionFolder } from './file-store.ts';
import { type PreparedBot, prepareBot, type UserBot } from './prepare.ts';

/** The first errors are the ones that matter. */
const KEPT_OUTPUT = 16_000;
/** With less room than this, a build that failed says nothing about its submission. */
const LOW_DISK_BYTES = 16 * 1024 * 1024;

/** Stands where a submission has the hash of its files. */
export const BUILT_IN_HASH = 'built-in';

/** A submission in the file store, or a built-in bot. */
export interface StoredBot {
  readonly name: string;
  readonly hash: string;
  /** The file to run, or empty where the folder is the bot. */
  readonly entry: string;
}

export interface Failure {
  readonly reason: string;
  /** What the compiler said. */
  readonly output?: string;
}

export type Built =
  | { readonly bot: PreparedBot; readonly failure?: undefined }
  | { readonly bot?: undefined; readonly failure: Failure };

/** Throws only where the machine is at fault, and not the submission. */
export async function buildStored(
  game: Game,
  stored: StoredBot,
  confinement: Confinement,
  warn: (line: string) => void,
): Promise<Built> {
  const { name, hash, entry } = stored;
  if (hash === BUILT_IN_HASH) return { bot: await prepareBot(game, name) };
  const folder = await submissionFolder(hash);
  // The student knows the files by their own names, not by their place in our cache.
  const tidy = (text: string): string =>
    text
      .replaceAll(`${join(folder, entry)} did not build`, 'did not build')
      .replaceAll(folder + sep, '')
      .replaceAll(`${folder}: `, '')
      .replaceAll(folder, 'the submission');
  try {
    const warnByName = (line: string): void => warn(`${name}: ${tidy(line)}`);
    const bot = await prepareBot(game, join(folder, entry), { ...confinement, alone: true }, warnByName);
    return { bot: { ...(bot as UserBot), name, stored: { name, hash, entry } } };
  } catch (error) {
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < LOW_DISK_BYTES) throw new Error(`${cachePath()}: cannot build: the disk is full`);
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
