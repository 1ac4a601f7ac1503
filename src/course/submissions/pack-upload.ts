import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileError } from '../../core/errors.ts';
import { checkSubmissionSize, contentOf, sizeGuard, UNPACKING_LIMITS } from '../../programs/bot-files.ts';
import { asArgument } from '../../programs/build/languages/language-facts.ts';
import { languageOf } from '../../programs/build/languages.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { projectAround } from '../../programs/build/projects.ts';
import { findClientsAt } from '../../programs/dig-clients/find.ts';
import { speaksProtocol } from '../../programs/recognise/entry-point.ts';
import { describeUnused } from '../class/overview.ts';
import { botAtPath } from '../marking/identity.ts';
import { isArchive, isClosedArchive } from './archives.ts';
import { type Sifted, sift } from './sift.ts';
import { diskNode, type FileNode, fileOf, readAll } from './tree.ts';
import { zipOf } from './write-zip.ts';

/** The same files then give the same zip, which a course stores once. */
const FIXED_DATE = new Date(2000, 0, 1);

interface Destination {
  readonly game: string;
  readonly hasKit: boolean;
}

interface PackedUpload {
  readonly name: string;
  readonly content: Buffer;
  /** Those in it. */
  readonly files: readonly FileNode[];
  readonly remarks: readonly string[];
}

/** One file to hand in: the one at `path`, or a zip of a folder, or of a file with the sources that it uses. */
export async function packUpload(path: string, course: Destination): Promise<PackedUpload> {
  if (!existsSync(path)) throw fileError(path, 'no such file or folder');
  const { files, unused } = await filesAt(path, course);
  if (files.length === 0) throw fileError(path, 'it holds no files');
  checkSubmissionSize(files, `${path}: `);
  const listed = { files, remarks: describeUnused([{ name: '', unused }]) };
  const name = basename(resolve(path));
  if (files.length === 1 && files[0]!.name === name && statSync(path).isFile())
    return { ...listed, name, content: await files[0]!.read() };
  return {
    ...listed,
    name: `${name.slice(0, 40).replace(/(?<=.)\.\w+$/, '')}.zip`,
    content: await zipOf(await readAll(files), FIXED_DATE),
  };
}

async function filesAt(path: string, course: Destination): Promise<Sifted> {
  const node = diskNode(path);
  if (node.kind === 'folder') return sift(node.list(), sizeGuard(UNPACKING_LIMITS, `${path}: `));
  if (isArchive(path) || isClosedArchive(path)) return { files: [{ ...node, kind: 'file' }], unused: [] };
  const { files, entry } = botAtPath(path);
  const [project] = projectAround(path) ?? [];
  if (entry === '' || project) return filesAt(project ?? dirname(path), course);
  if (files.length === 1) return { files: [{ ...node, kind: 'file' }], unused: [] };
  const nodes = files.flatMap((file): FileNode | [] =>
    file.kind === 'link'
      ? []
      : { name: file.name, kind: file.kind, bytes: file.bytes, read: async () => contentOf(file) },
  );
  if (!isStartedAsItIs(path, course)) return { files: nodes, unused: [] };
  // Among several files, another could be taken for the bot.
  const manifest = fileOf(MANIFEST, Buffer.from(`${JSON.stringify({ run: [asArgument(entry)] })}\n`));
  return { files: [...nodes, manifest], unused: [] };
}

/** False where a teacher's starter, Cornell's engine or the Dig That protocol decides what is run. */
function isStartedAsItIs(path: string, { game, hasKit }: Destination): boolean {
  if (hasKit || (languageOf(path) === 'java' && !speaksProtocol(path))) return false;
  return game !== 'dig' || !findClientsAt(path, false, () => {});
}
