import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { InputError, MachineError, messageOf, quote } from '../../core/errors.ts';
import { isLitter, SUBMISSION_LIMITS, sizeGuard } from '../../programs/bot-files.ts';
import { checkPath, type LoadedFile } from '../../programs/bundle.ts';
import { errorCode, failureOn, isMachineFault } from '../../system/file-errors.ts';
import { FreeNames, onDisk } from '../../system/file-names.ts';

const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const UTF8_FLAG = 0x800;

/** Reads a zip into memory, less its links and litter. */
export async function readZip(path: string): Promise<LoadedFile[]> {
  const { default: yauzl } = await import('yauzl');
  const files = new Map<string, LoadedFile>();
  /** Those whose names are not UTF-8, by their bytes: two of them, or one and a file above, may read alike. */
  const others = new Map<string, LoadedFile>();
  const count = sizeGuard(SUBMISSION_LIMITS);
  try {
    // yauzl hands the path to fs.open, which takes bytes too.
    const zip = await yauzl.openPromise(onDisk(path) as string, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      const { fileNameRaw, extraFields } = entry;
      // A zip's names are in code page 437 or UTF-8. Its flag for that is often missing, and sometimes wrong.
      const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : 0;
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
      const file: LoadedFile = { name, kind: mode & 0o100 ? 'program' : 'file', content: bytes };
      if (flags === UTF8_FLAG) files.set(name, file);
      else others.set(fileNameRaw.toString('hex'), file);
    }
  } catch (error) {
    if (error instanceof MachineError || isMachineFault(error) || errorCode(error) === 'EACCES')
      throw failureOn(path, error);
    throw error instanceof InputError ? error : new InputError(`not a readable zip: ${messageOf(error)}`);
  }
  const names = new FreeNames(files.keys());
  return [
    ...files.values(),
    ...[...others.values()].map((file) => ({ ...file, name: names.claim(file.name) })),
  ];
}
