import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { formatBytes } from '../core/limits.ts';
import { formatNumber, plural } from '../core/text.ts';
import { onFile } from '../system/file-errors.ts';
import { type DiskPath, type FolderEntry, listFolder, onDisk, realPathOf } from '../system/file-names.ts';

export const BOT_LIMITS = { of: 'a bot', bytes: 256 * 1024 * 1024, files: 20_000 } as const;
/** Lower than for a bot on its own: a submission is held in memory, and hundreds go through Redis. */
export const SUBMISSION_LIMITS = { of: 'a submission', bytes: 64 * 1024 * 1024, files: 10_000 } as const;

/** For all that a student hands in, with what is passed over. */
export const UNPACKING_LIMITS = {
  of: 'all that is handed in',
  bytes: 1024 * 1024 * 1024,
  files: 300_000,
} as const;

/** Keeps count of files as they are found, so that too many are refused before they are in memory. */
export function sizeGuard(
  limits: { readonly of: string; readonly bytes: number; readonly files: number },
  prefix = '',
): (bytes: number) => void {
  let [files, total] = [0, 0];
  const excess = (what: string, limit: string): InputError =>
    new InputError(`${prefix}too ${what}: the limit for ${limits.of} is ${limit}`);
  return (bytes) => {
    total += bytes;
    if (total > limits.bytes) throw excess('large', formatBytes(limits.bytes));
    if (++files > limits.files) throw excess('many files', formatNumber(limits.files));
  };
}

export function checkSubmissionSize(
  files: readonly { readonly bytes: number }[],
  prefix = '',
  maxBytes: number = SUBMISSION_LIMITS.bytes,
): void {
  const count = sizeGuard({ ...SUBMISSION_LIMITS, bytes: maxBytes }, prefix);
  for (const { bytes } of files) count(bytes);
}

export interface BotFile {
  /** Its place in the bot's folder, with forward slashes. */
  readonly name: string;
  /** Where it lies now. Like `name`, it has stand-ins for names that are not UTF-8. */
  readonly path: string;
  readonly onDisk: DiskPath;
  /** A symbolic link is never followed, as it could lead to a file that the bot must not have. */
  readonly kind: 'file' | 'program' | 'link';
  readonly bytes: number;
}

const LITTER =
  /^(\.DS_Store|\._.*|\.git|\.hg|\.svn|\.idea|\.vscode|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/i;

/** What systems, editors and archivers leave inside a folder. It is no part of a bot. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** The files of a bot's folder by rising name, or the one file that `path` is. */
export function listBotFiles(path: string): BotFile[] {
  const files: BotFile[] = [];
  const count = sizeGuard(BOT_LIMITS, `${path}: `);
  const add = (file: BotFile | undefined): void => {
    if (file) files.push(file);
    count(file?.bytes ?? 0);
  };
  const walk = (prefix: string, folder: DiskPath): void => {
    for (const entry of entriesOf(join(path, prefix), folder)) {
      if (isLitter(entry.name)) continue;
      const name = prefix + entry.name;
      add(botFile(name, join(path, name), entry.onDisk));
      if (entry.isDirectory()) walk(`${name}/`, entry.onDisk);
    }
  };
  const real = onFile(path, () => realPathOf(onDisk(path)));
  if (lstatSync(real).isDirectory()) walk('', real);
  else add(botFile(basename(path), typeof real === 'string' ? real : path, real));
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function entriesOf(folder: string, place = onDisk(folder)): FolderEntry[] {
  return onFile(folder, () => listFolder(place));
}

/** Undefined for a folder, a pipe or a device. */
export function botFile(name: string, path: string, place: DiskPath = path): BotFile | undefined {
  const stats = onFile(path, () => lstatSync(place));
  if (stats.isSymbolicLink()) return { name, path, onDisk: place, kind: 'link', bytes: 0 };
  if (!stats.isFile()) return undefined;
  return { name, path, onDisk: place, kind: stats.mode & 0o100 ? 'program' : 'file', bytes: stats.size };
}

/** A file's bytes, or where a link points. */
export function contentOf({ path, onDisk: place, kind }: BotFile): Buffer {
  return onFile(path, () => (kind === 'link' ? readlinkSync(place, 'buffer') : readFileSync(place)));
}

/** A warning, if copies of these files get other names: a bot that opens one by its old name will not find it. */
export function renamingWarnings(files: readonly BotFile[]): string[] {
  const renamed = files.filter(
    ({ name, onDisk: place }) => typeof place !== 'string' && !String(place).endsWith(name),
  );
  if (renamed.length === 0) return [];
  const others = renamed.length > 1 ? `, and likewise for ${plural(renamed.length - 1, 'more file')}` : '';
  return [
    `${renamed[0]!.path}: its name is not UTF-8, so in the bot's copy it is spelt as shown here${others}`,
  ];
}
