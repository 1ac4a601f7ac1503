// What must be the same for a stored game to count again.

import { existsSync } from 'node:fs';
import { sha256Hex } from '../../core/hash.ts';
import { VERSION } from '../../core/version.ts';
import { recipeForCommand, recipeForPath } from '../../programs/build/recipe.ts';
import { hashFiles, loadFile } from '../../programs/bundle.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { canonicalJson } from '../../referee/replay.ts';
import { packSetup } from '../../referee/setup.ts';
import type { MarkingTest } from './tests.ts';

/** Of a command line, Karst knows the words and the files that they name. */
export function hashOfBot(bot: PreparedBot): string {
  if (bot.kind === 'built-in') return `built-in ${VERSION}`;
  if (bot.stored) return bot.stored.hash;
  const { spec } = bot;
  const { files, run } = existsSync(spec)
    ? recipeForPath(spec, false)
    : recipeForCommand(spec.slice('cmd:'.length), true);
  return sha256Hex(JSON.stringify([run, hashFiles(files().map(loadFile))]));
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
