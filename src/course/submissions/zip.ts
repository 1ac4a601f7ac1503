import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { InputError, messageOf, quote } from '../../core/errors.ts';
import { isLitter, SUBMISSION_LIMITS, sizeGuard } from '../../programs/bot-files.ts';
import { checkPath, type LoadedFile } from '../../programs/bundle.ts';
import { errorCode, failureOn, isMachineFault } from '../../system/files.ts';

const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const UTF8_FLAG = 0x800;

/** Reads a zip into memory, less its links and litter. */
export async function readZip(path: string): Promise<LoadedFile[]> {
  const { default: yauzl } = await import('yauzl');
  const files = new Map<string, LoadedFile>();
  const count = sizeGuard(SUBMISSION_LIMITS);
  try {
    const zip = await yauzl.openPromise(path, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      const { fileNameRaw, extraFields } = entry;
      // A zip's names are in code page 437 unless it flags them as UTF-8, which macOS and Linux leave out.
      const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : entry.generalPurposeBitFlag;
      const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^(\.\/)+/, '');
      const mode = entry.externalFileAttributes >>> 16;
      if (name.split('/').some(isLitter)) continue;
      // yauzl stops a file that turns out larger than it says.
      count(entry.uncompressedSize);
      if (name === '' || name.endsWith('/') || (mode & FILE_TYPE) === SYMBOLIC_LINK) continue;
      checkPath(name);
      if (entry.isEncrypted()) throw new InputError('the zip needs a password');
      const bytes = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(bytes) !== entry.crc32) throw new Error(`${quote(name)} is damaged`);
      files.set(name, { name, kind: mode & 0o100 ? 'program' : 'file', content: bytes });
    }
  } catch (error) {
    if (isMachineFault(error) || errorCode(error) === 'EACCES') throw failureOn(path, error);
    throw error instanceof InputError ? error : new InputError(`not a readable zip: ${messageOf(error)}`);
  }
  return [...files.values()];
}
