import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { InputError, quote } from '../core/errors.ts';
import { formatBytes } from '../core/limits.ts';
import { formatNumber } from '../core/text.ts';
import { describeFileError, errorCode } from '../system/files.ts';
import { cachePath } from '../system/user-folders.ts';

/** Lower than for a bot on its own: a bundle is held in memory, and hundreds go through Redis. */
export const BUNDLE_LIMITS = { bytes: 64 * 1024 * 1024, files: 10_000 } as const;

export interface BundleFile {
  /** Inside the submission, with `/` between its parts. */
  readonly path: string;
  readonly isExecutable: boolean;
  readonly bytes: Buffer;
}

/** Keeps count of a submission as it is read, so that one too large is refused before it is in memory. */
export class SizeGuard {
  private bytes = 0;
  private files = 0;

  take(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > BUNDLE_LIMITS.bytes) {
      throw new InputError(`too large: the limit for a submission is ${formatBytes(BUNDLE_LIMITS.bytes)}`);
    }
    if (++this.files > BUNDLE_LIMITS.files) {
      throw new InputError(`too many files and folders: the limit is ${formatNumber(BUNDLE_LIMITS.files)}`);
    }
  }
}

export function checkPath(path: string): void {
  if (/^[a-z]:|[\\\0]/i.test(path) || path.split('/').some((part) => ['', '.', '..'].includes(part))) {
    throw new InputError(`the path ${quote(path)} leads out of the submission's folder`);
  }
}

const headerSchema = z.array(z.tuple([z.string(), z.boolean(), z.int().min(0)]));

/** A line that lists the files, then their bytes. Equal files give equal bundles, whatever their dates. */
export function packBundle(files: readonly BundleFile[]): Buffer {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const header = sorted.map(({ path, isExecutable, bytes }) => [path, isExecutable, bytes.length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...sorted.map(({ bytes }) => bytes)]);
}

function unpackBundle(bundle: Buffer): BundleFile[] {
  let end = bundle.indexOf('\n') + 1;
  return headerSchema.parse(JSON.parse(bundle.toString('utf8', 0, end))).map(([path, isExecutable, size]) => {
    checkPath(path);
    end += size;
    return { path, isExecutable, bytes: bundle.subarray(end - size, end) };
  });
}

export function hashOfBundle(bundle: Buffer): string {
  return createHash('sha256').update(bundle).digest('hex');
}

/** The folder in which a bundle's files lie by themselves, so that a sandbox shows no rival's. */
export const bundleFolder = (hash: string): string => cachePath('submissions', hash, 'files');
export const bundlePath = (hash: string): string => cachePath('submissions', hash, 'bundle');

/** Puts a bundle and its files in the cache, whole or not at all, and gives its hash. */
export function keepBundle(bundle: Buffer): string {
  const hash = hashOfBundle(bundle);
  if (existsSync(bundlePath(hash))) return hash;
  const files = unpackBundle(bundle);
  const home = dirname(bundlePath(hash));
  let draft: string | undefined;
  try {
    mkdirSync(dirname(home), { recursive: true });
    draft = mkdtempSync(`${home}-`);
    writeFileSync(join(draft, 'bundle'), bundle);
    for (const { path, isExecutable, bytes } of files) {
      const target = join(draft, 'files', path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, bytes, { mode: isExecutable ? 0o755 : 0o644 });
    }
    renameSync(draft, home);
  } catch (error) {
    if (draft) rmSync(draft, { recursive: true, force: true });
    // Another Karst was quicker.
    if (existsSync(bundlePath(hash))) return hash;
    if (draft && ['EEXIST', 'EISDIR', 'ENOTDIR', 'ENAMETOOLONG'].includes(errorCode(error) ?? '')) {
      throw new InputError('its files cannot be unpacked: their names clash or are too long');
    }
    throw new Error(`${dirname(home)}: cannot write: ${describeFileError(error)}`);
  }
  return hash;
}
