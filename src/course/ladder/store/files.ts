import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { MachineError } from '../../../core/errors.ts';
import { hashOfBundle } from '../../../programs/bundle.ts';
import type { Sqlite } from '../../tournament/sqlite.ts';

/** Bytes that are ready to be stored. */
interface Packed {
  readonly hash: string;
  readonly bytes: number;
  readonly zipped: Buffer;
}

/** Apart from storing, as it takes time that no transaction should. */
export async function pack(content: Buffer): Promise<Packed> {
  return { hash: hashOfBundle(content), bytes: content.length, zipped: await promisify(gzip)(content) };
}

export class Files {
  constructor(private readonly sqlite: Sqlite) {}

  keep({ hash, zipped }: Packed): string {
    this.sqlite.run('INSERT INTO files VALUES (?, ?) ON CONFLICT DO NOTHING', hash, zipped);
    return hash;
  }

  async read(hash: string): Promise<Buffer> {
    const [row] = this.sqlite.all<{ content: ArrayBuffer }>('SELECT content FROM files WHERE hash = ?', hash);
    const content = row && (await promisify(gunzip)(row.content).catch(() => undefined));
    // Not an InputError, which could be taken for a fault of the student's.
    if (!content) throw new MachineError(`${this.sqlite.path}: the file is damaged`);
    return content;
  }
}
