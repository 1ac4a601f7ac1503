import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { prepareBot } from '../../programs/prepare.ts';
import type { Built } from '../../programs/stored-bot.ts';
import { buildStored, failureOf } from '../../programs/stored-bot.ts';
import { isBuiltIn } from '../../referee/seat.ts';
import type { Submission } from '../submissions/find.ts';
import { isZip, takeSnapshot } from '../submissions/read.ts';
import type { Marking } from './marking.ts';

/** Builds one of a class's submissions, from a copy that lacks the `withheld` files. */
export async function buildSubmission(
  { game, settings, withheld, reporter }: Marking,
  submission: Submission,
): Promise<Built> {
  try {
    return await buildStored(game, await takeSnapshot(submission, withheld), settings, reporter.say);
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/** Builds a BOT as typed, or a zip. A folder may hold the rubric too, so it is treated as a submission. */
export async function buildCandidate(marking: Marking, spec: string): Promise<Built> {
  const path = basename(spec).toLowerCase() === MANIFEST ? dirname(spec) : spec;
  if (!isBuiltIn(marking.game, spec) && existsSync(spec) && (isZip(path) || statSync(path).isDirectory())) {
    return buildSubmission(marking, { name: spec, path });
  }
  try {
    return { bot: await prepareBot(marking.game, spec, marking.settings) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
