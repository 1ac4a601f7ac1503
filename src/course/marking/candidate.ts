import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Game } from '../../core/game.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { type Confinement, prepareBot } from '../../programs/prepare.ts';
import { type Built, buildSnapshot, failureOf } from '../../programs/stored-bot.ts';
import { isBuiltIn } from '../../referee/seat.ts';
import { isZip, takeSnapshot } from '../submissions/read.ts';

/** Builds one of a class's submissions, from a copy that lacks the `withheld` files. */
export async function buildSubmission(
  game: Game,
  path: string,
  confinement: Confinement,
  withheld: readonly string[],
): Promise<Built> {
  try {
    return await buildSnapshot(game, await takeSnapshot(path, withheld), confinement);
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/** Builds a BOT as typed, or a zip. A folder may hold the rubric too, so it is treated as a submission. */
export async function buildCandidate(
  game: Game,
  spec: string,
  confinement: Confinement,
  withheld: readonly string[],
): Promise<Built> {
  const path = basename(spec).toLowerCase() === MANIFEST ? dirname(spec) : spec;
  if (!isBuiltIn(game, spec) && existsSync(spec) && (isZip(path) || statSync(path).isDirectory())) {
    return buildSubmission(game, path, confinement, withheld);
  }
  try {
    return { bot: await prepareBot(game, spec, confinement) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
