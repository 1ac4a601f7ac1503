import { statSync } from 'node:fs';
import { fileError } from '../../core/errors.ts';
import { checkSubmissionSize, sizeGuard, UNPACKING_LIMITS } from '../../programs/bot-files.ts';
import { onFile } from '../../system/file-errors.ts';
import { sift } from './sift.ts';
import { diskNode, type FileNode, type FolderNode, fileOf, unwrapped } from './tree.ts';

/** The teacher's starter is read once and beforehand, so that no fault in it is taken for a student's. */
export async function readKit(
  kit: string | undefined,
  withheld?: readonly string[],
): Promise<FileNode[] | undefined> {
  if (kit === undefined) return undefined;
  if (!onFile(kit, (path) => statSync(path)).isDirectory()) throw fileError(kit, '--kit takes a folder');
  const { files } = await sift(
    (diskNode(kit, withheld) as FolderNode).list(),
    sizeGuard(UNPACKING_LIMITS, `${kit}: `),
  );
  if (files.length === 0) throw fileError(kit, 'the kit holds no files');
  checkSubmissionSize(files, `${kit}: `);
  const loaded: FileNode[] = [];
  for (const file of unwrapped(files)) loaded.push(fileOf(file.name, await file.read(), file.kind));
  return loaded;
}
