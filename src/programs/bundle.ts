import { createHash } from 'node:crypto';
import { z } from 'zod';
import { InputError, MachineError, quote } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import { type BotFile, contentOf } from './bot-files.ts';

/** One of a bot's files, in memory. */
export interface LoadedFile extends Pick<BotFile, 'name' | 'kind'> {
  readonly content: Buffer;
}

export function loadFile(file: BotFile): LoadedFile {
  return { name: file.name, kind: file.kind, content: contentOf(file) };
}

export function checkPath(path: string): void {
  if (/^[a-z]:|[\\\0]/i.test(path) || path.split('/').some((part) => ['', '.', '..'].includes(part))) {
    throw new InputError(`the path ${quote(path)} leads out of the submission's folder`);
  }
}

/**
 * A bundle is a line that lists the files, then their bytes. Equal files give equal bundles, whatever their
 * dates. Tournament files know an entrant by its hash, so this format must stay.
 */
function partsOfBundle(files: readonly LoadedFile[]): Buffer[] {
  const sorted = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const header = sorted.map(({ name, kind, content }) => [
    name,
    kind === 'link' ? kind : kind === 'program',
    content.length,
  ]);
  return [Buffer.from(`${JSON.stringify(header)}\n`), ...sorted.map(({ content }) => content)];
}

export function packBundle(files: readonly LoadedFile[]): Buffer {
  return Buffer.concat(partsOfBundle(files));
}

/** No links: a bundle that is unpacked may come from another machine. */
const headerSchema = z.array(z.tuple([z.string(), z.boolean(), z.int().min(0)]));

export function unpackBundle(bundle: Buffer): LoadedFile[] {
  let end = bundle.indexOf('\n') + 1;
  const header = parseHeader(decodeText(bundle.subarray(0, end)));
  if (!header || header.reduce((sum, [, , size]) => sum + size, end) !== bundle.length)
    throw new MachineError('a stored submission is damaged');
  return header.map(([name, isProgram, size]) => {
    checkPath(name);
    end += size;
    return { name, kind: isProgram ? 'program' : 'file', content: bundle.subarray(end - size, end) };
  });
}

function parseHeader(line: string): z.infer<typeof headerSchema> | undefined {
  try {
    return headerSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** The SHA-256 of their bundle, which is the same on every machine. */
export function hashFiles(files: readonly LoadedFile[]): string {
  return partsOfBundle(files)
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex');
}

export function hashOfBundle(bundle: Buffer): string {
  return createHash('sha256').update(bundle).digest('hex');
}
