import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { LoadedFile } from '../../programs/bundle.ts';

/** Without `mtime` the files are dated now. */
export function zipOf(files: readonly LoadedFile[], mtime?: Date): Promise<Buffer> {
  const zip = new ZipFile();
  for (const { name, kind, content } of files)
    zip.addBuffer(content, name, { mtime, mode: kind === 'program' ? 0o100755 : 0o100644 });
  zip.end();
  return buffer(zip.outputStream);
}
