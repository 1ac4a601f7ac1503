// Submissions as they were handed in, by their hash.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, MachineError } from '../core/errors.ts';
import { writeFileAtomically } from '../system/files.ts';
import { cachePath } from '../system/paths.ts';
import { hashFiles, hashOfBundle, type LoadedFile, packBundle, unpackBundle } from './bundle.ts';
import { inCache, shelfFor, touch } from './cache-shelf.ts';
import { storeFiles } from './file-store.ts';

type Reader = () => Promise<readonly LoadedFile[]>;

/** Where each came from, so that what is lost from the cache can be had again. */
const origins = new Map<string, Reader>();

const bundlePath = (hash: string): string => join(shelfFor({}), `${hash}.bundle`);

/** Keeps the files that `read` gives, and gives their hash. */
export async function storeSubmission(read: Reader): Promise<string> {
  const files = await read();
  const hash = hashFiles(files);
  origins.set(hash, read);
  await inCache(async () => {
    // A bot without a sandbox can write in its folder, so what goes to other machines is kept apart.
    if (!touch(bundlePath(hash))) writeFileAtomically(bundlePath(hash), packBundle(files));
  });
  await storeFiles(files, {});
  return hash;
}

export async function submissionBundle(hash: string): Promise<Buffer> {
  const kept = await inCache(async () => touch(bundlePath(hash)) && readFileSync(bundlePath(hash)));
  if (kept && hashOfBundle(kept) === hash) return kept;
  const lost = `a submission was removed from the cache at ${cachePath()}`;
  const files = await origins.get(hash)!().catch((error: unknown) => {
    throw error instanceof InputError
      ? new MachineError(`${lost}, and cannot be read again: ${error.message}`)
      : error;
  });
  if (hashFiles(files) !== hash) throw new MachineError(`${lost}, and its own files have changed meanwhile`);
  const bundle = packBundle(files);
  await inCache(async () => writeFileAtomically(bundlePath(hash), bundle));
  return bundle;
}

/** Its files lie there by themselves, so that a sandbox shows no rival's. */
export async function submissionFolder(hash: string): Promise<string> {
  return storeFiles(unpackBundle(await submissionBundle(hash)), {});
}
