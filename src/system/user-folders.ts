import { join } from 'node:path';
import envPaths from 'env-paths';

const folders = (): { cache: string; data: string } => envPaths('karst', { suffix: '' });

/** For what can be made again: builds and pars. */
export function cachePath(...parts: string[]): string {
  return join(process.env.KARST_CACHE_DIR || folders().cache, ...parts);
}

/** For what cannot: saved games and replays. */
export function dataPath(...parts: string[]): string {
  return join(process.env.KARST_DATA_DIR || folders().data, ...parts);
}
