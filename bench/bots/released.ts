// The champions of the release, built from its commit, for today's to be measured against.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { BuiltInBot } from '../../src/core/bot.ts';
import type { GameTypes } from '../../src/core/game.ts';

export async function releasedChampion<T extends GameTypes>(game: string): Promise<BuiltInBot<T>> {
  // Not bundled with the benchmark, as it finds the checkout by its own place.
  const { buildRelease } = await import(pathToFileURL(resolve('scripts/release/build.mjs')).href);
  const { outputFiles } = await build({
    entryPoints: [join(buildRelease(), 'src/games', game, 'bots/champion/index.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { champion } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]!.text)}`);
  return champion;
}
