import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { InputError, messageOf, quote } from '../../core/errors.ts';
import { errorCode, failureOn, isMachineFault } from '../../system/file-errors.ts';
import { FreeNames, onDisk } from '../../system/file-names.ts';
import type { FileNode } from './tree.ts';

const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const UTF8_FLAG = 0x800;

/** A zip's files, less its links. One that is given by its path stays open. `count` hears of each entry. */
export async function listZip(source: string | Buffer, count: () => void): Promise<FileNode[]> {
  const { default: yauzl } = await import('yauzl');
  const files = new Map<string, FileNode>();
  /** Those whose names are not UTF-8, by their bytes: two of them, or one and a file above, may read alike. */
  const others = new Map<string, FileNode>();
  const explain = (error: unknown): never => {
    if (typeof source === 'string' && (isMachineFault(error) || errorCode(error) === 'EACCES'))
      throw failureOn(source, error);
    throw error instanceof InputError ? error : new InputError(`not a readable zip: ${messageOf(error)}`);
  };
  try {
    const options = { decodeStrings: false, autoClose: false };
    // yauzl hands the path to fs.open, which takes bytes too.
    const zip = await (typeof source === 'string'
      ? yauzl.openPromise(onDisk(source) as string, options)
      : yauzl.fromBufferPromise(source, options));
    for await (const entry of zip.eachEntry()) {
      count();
      const { fileNameRaw, extraFields } = entry;
      // A zip's names are in code page 437 or UTF-8. Its flag for that is often missing, and sometimes wrong.
      const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : 0;
      const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^(\.\/)+/, '');
      const mode = entry.externalFileAttributes >>> 16;
      if (name === '' || name.endsWith('/') || (mode & FILE_TYPE) === SYMBOLIC_LINK) continue;
      const file: FileNode = {
        name,
        kind: mode & 0o100 ? 'program' : 'file',
        // yauzl stops a file that turns out larger than it says.
        bytes: entry.uncompressedSize,
        read: () => unpack(zip, entry, name).catch(explain),
      };
      if (flags === UTF8_FLAG) files.set(name, file);
      else others.set(fileNameRaw.toString('hex'), file);
    }
  } catch (error) {
    explain(error);
  }
  const names = new FreeNames(files.keys());
  return [
    ...files.values(),
    ...[...others.values()].map((file) => ({ ...file, name: names.claim(file.name) })),
  ];
}

async function unpack(zip: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  if (entry.isEncrypted()) throw new InputError('the zip needs a password');
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error(`${quote(name)} is damaged`);
  return bytes;
}
