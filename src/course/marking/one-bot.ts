import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { isLitter } from '../../programs/bot-files.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { readText, withCompanions } from '../../programs/build/sources.ts';
import { usesStarter } from '../../programs/recognise/file-roles.ts';
import { isBuiltIn } from '../../referee/seat.ts';
import { onFile } from '../../system/file-errors.ts';
import { isArchive } from '../submissions/archives.ts';

/**
 * The path to take as a submission, or undefined for a BOT that is run as `karst run` would.
 * A source file is played with the files beside it, where it has any but Karst's `ownFiles`. One that
 * lacks its starter's library and uses no other source is as it would be in a class.
 */
export function submissionPath(
  game: Game,
  spec: string,
  kit: string | undefined,
  ownFiles: readonly (string | undefined)[],
): string | undefined {
  if (isBuiltIn(game, spec) || spec.startsWith('cmd:')) {
    if (kit === undefined) return undefined;
    throw new InputError(`--kit goes with a file, a folder or an archive, and not with ${quote(spec)}`);
  }
  if (!existsSync(spec)) return undefined;
  if (basename(spec).toLowerCase() === MANIFEST) return dirname(spec);
  if (kit !== undefined || isArchive(spec) || statSync(spec).isDirectory()) return spec;
  const isLone = statSync(spec).isFile() && withCompanions(spec).length === 1;
  if (isLone && usesStarter({ name: spec, text: readText(spec) })) return spec;
  const known = new Set([spec, ...ownFiles].flatMap((path) => (path === undefined ? [] : resolve(path))));
  const beside = onFile(dirname(spec), (folder) => readdirSync(folder));
  return beside.every((name) => isLitter(name) || known.has(resolve(dirname(spec), name))) ? spec : undefined;
}
