import { Readable } from 'node:stream';
import type { ReadEntry } from 'tar';
import { InputError, messageOf, quote } from '../../core/errors.ts';
import { isLitter } from '../../programs/bot-files.ts';
import { type FileNode, fileOf } from './tree.ts';

/** Small, since a piece can unpack to a thousand times its size before anything is counted. */
const PIECE_BYTES = 16 * 1024;
const IN_AN_ENVIRONMENT = /(^|\/)lib(64)?\/(python[^/]*\/)?site-packages\//i;
/** What is passed over costs time but no memory, so it counts for less. */
const PASSED_OVER_SHARE = 1 / 8;

/** The files of a tar, gzipped or not, less its links. A tar cannot be read in parts, so all go into memory. */
export async function listTar(source: Buffer, count: (bytes: number) => void): Promise<FileNode[]> {
  const { Parser } = await import('tar');
  const files = new Map<string, FileNode>();
  const take = (entry: ReadEntry): void => {
    const name = entry.path.replace(/^(\.\/)+/, '');
    const isPassedOver = IN_AN_ENVIRONMENT.test(name) || name.split('/').some(isLitter);
    count(entry.size * (isPassedOver ? PASSED_OVER_SHARE : 1));
    const twin = entry.type === 'Link' && files.get(entry.linkpath!.replace(/^(\.\/)+/, ''));
    if (twin) files.set(name, { ...twin, name });
    if (!entry.type.endsWith('File')) return void entry.resume();
    if (isPassedOver) {
      const read = (): Promise<Buffer> => Promise.reject(new InputError(`${quote(name)} was not unpacked`));
      files.set(name, { name, kind: 'file', bytes: entry.size, read });
      return void entry.resume();
    }
    const pieces: Buffer[] = [];
    const kind = (entry.mode ?? 0) & 0o100 ? 'program' : 'file';
    entry.on('end', () => files.set(name, fileOf(name, Buffer.concat(pieces.splice(0)), kind)));
    entry.on('data', (piece) => pieces.push(piece));
  };
  const input = Readable.from(piecesOf(source));
  try {
    await new Promise((resolve, reject) => {
      const onReadEntry = (entry: ReadEntry): void => {
        try {
          take(entry);
        } catch (error) {
          reject(error);
        }
      };
      const parser = new Parser({ strict: true, onReadEntry });
      // Without the mark of its end, a tar that was cut between two files would look whole.
      let isWhole = false;
      parser.on('eof', () => {
        isWhole = true;
      });
      parser
        .on('error', reject)
        .on('end', () => (isWhole ? resolve(0) : reject(new Error('it is cut short'))));
      input.on('data', (piece: Buffer) => parser.write(piece)).on('end', () => parser.end());
    });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`not a readable tar: ${messageOf(error)}`);
  } finally {
    input.destroy();
  }
  return [...files.values()];
}

async function* piecesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}
