import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** A path inside the installed package, whether this code runs from src/ or from a bundle. */
export function packageFile(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...parts);
}

const folders = (): { cache: string; data: string } => envPaths('karst', { suffix: '' });

/** For what can be made again: builds and pars. */
export function cachePath(...parts: string[]): string {
  return join(process.env.KARST_CACHE_DIR || folders().cache, ...parts);
}

/** For what cannot: saved games and replays. */
export function dataPath(...parts: string[]): string {
  return join(process.env.KARST_DATA_DIR || folders().data, ...parts);
}
