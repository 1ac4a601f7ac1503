import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../core/json.ts';
import { isManifest, MANIFEST, readManifestFile } from './build/manifest.ts';
import { COMMAND_PREFIX } from './build/program-word.ts';

export interface BotName {
  readonly name: string;
  /** The BOT as typed, where the name does not say which folder it is. */
  readonly path?: string;
}

/**
 * `own` is the name in the bot.json of `folder`. `karst new` has written the folder's name there, and a copy of the
 * folder keeps it. So a name that belongs to a folder nearby is not this one's.
 */
export function nameOfBot(spec: string, own: string | undefined, folder: string): BotName {
  const path = spec.startsWith(COMMAND_PREFIX) ? spec : spec.replace(/(?<=.)[\\/]+$/, '');
  if (own === undefined) return { name: path };
  const originals = own === basename(own) ? [resolve(own), join(dirname(resolve(folder)), own)] : [];
  if (originals.some((original) => isNamesake(original, folder, own))) return { name: path };
  return own === basename(resolve(folder)) ? { name: own } : { name: own, path };
}

function isNamesake(other: string, folder: string, name: string): boolean {
  try {
    if (realpathSync.native(other) === realpathSync.native(folder)) return false;
    const manifest = readdirSync(other).find(isManifest) ?? MANIFEST;
    const json = parseJson(readManifestFile(join(other, manifest)));
    return z.object({ name: z.string().trim() }).parse(json).name === name;
  } catch {
    // There is no such folder, or it is no bot with a name.
    return false;
  }
}

/** For people: `name (path)`. */
export function labelOf({ bot, path }: { readonly bot: string; readonly path?: string }): string {
  return path === undefined ? bot : `${bot} (${path})`;
}

/** Adds `path` to a bot's figures, where its name does not say it. */
export function withPath<Figures extends object>(
  figures: Figures,
  { name, path }: BotName,
): Figures & { path?: string } {
  return path === undefined || path === name ? figures : { ...figures, path };
}
