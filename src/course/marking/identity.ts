// What must be the same for a stored game to count again.

import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { sha256Hex } from '../../core/hash.ts';
import { VERSION } from '../../core/version.ts';
import { type BotFile, listBotFiles } from '../../programs/bot-files.ts';
import { recipeForCommand } from '../../programs/build/command-line.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { listProjectFiles, projectAround, projectRowOf } from '../../programs/build/projects.ts';
import { withCompanions } from '../../programs/build/sources.ts';
import { hashFiles, loadFile } from '../../programs/bundle.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { findHome } from '../../programs/recognise/entry-point.ts';
import { findLaterBot } from '../../programs/recognise/later-language-bot.ts';
import { canonicalJson } from '../../referee/replay.ts';
import { packSetup } from '../../referee/setup.ts';
import { onFile } from '../../system/file-errors.ts';
import type { MarkingTest } from './tests.ts';

/** A bot that is named by its path: its files, and which of them to name, or nothing for their folder. */
export function botAtPath(path: string): { files: BotFile[]; entry: string } {
  if (onFile(path, (found) => statSync(found)).isDirectory()) {
    const isProject = !findHome(path).manifest && findLaterBot(path) !== undefined;
    return { files: (isProject ? listProjectFiles : listBotFiles)(path), entry: '' };
  }
  if (basename(path).toLowerCase() === MANIFEST || projectRowOf(basename(path)))
    return botAtPath(dirname(path));
  const [project, entry] = projectAround(path) ?? [];
  if (project && entry) return { files: listProjectFiles(project), entry };
  return { files: withCompanions(path), entry: basename(path) };
}

/** Of a command line, Karst knows the words and the files that they name. */
export function hashOfBot(bot: PreparedBot): string {
  if (bot.kind === 'built-in') return `built-in ${VERSION}`;
  if (bot.stored) return bot.stored.hash;
  const line = bot.spec.match(/^cmd:(.*)/s)?.[1];
  const { files, entry } =
    line === undefined ? botAtPath(bot.spec) : { files: recipeForCommand(line, true).files(), entry: line };
  return sha256Hex(JSON.stringify([entry, hashFiles(files.map(loadFile))]));
}

/** All that settles a test's game on a seed. Thresholds, the measure and the visibility do not. */
export function keyOfTest({ name, setup, settings }: MarkingTest, opponentHash: string | undefined): string {
  const { salt, timeLimitMs, memoryLimitMb, sandbox = false } = settings;
  const rules = [packSetup(setup), setup.game.source?.hash];
  return sha256Hex(
    canonicalJson([name.normalize(), rules, salt, timeLimitMs, memoryLimitMb, sandbox, opponentHash]),
  );
}

/** Each seed's place in `stored`, to which those that it lacks are added. A seed that is listed twice has two. */
export function roundsIn(stored: string[], seeds: readonly bigint[]): number[] {
  const unused = new Map<string, number[]>();
  for (const [round, seed] of stored.entries()) unused.set(seed, [...(unused.get(seed) ?? []), round]);
  return seeds.map((seed) => unused.get(String(seed))?.shift() ?? stored.push(String(seed)) - 1);
}
